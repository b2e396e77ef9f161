"""The two sides' colours, and paint on a few cells outside a match."""

from collections.abc import Collection

from game.sim.series import Series
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.wet_paint import Coat, coats
from game.ui.looks.colours import colour_index
from game.ui.theme import INK, PLAYERS, mixed

Colours = tuple[int, int]
"""By side, its index in PLAYERS and LETTERING, which is also that of its emblem."""


def side_colours(series: Series) -> Colours:
    return colour_index(series, 0), colour_index(series, 1)


def emblem_of(colour: int) -> str:
    return f"emblem-{colour + 1}"


def coats_of(colours: Colours) -> tuple[Coat, Coat]:
    first, second = colours
    return coats((PLAYERS[first], PLAYERS[second]), (emblem_of(first), emblem_of(second)))


def draw_puddles(canvas: Canvas, centres: Collection[Point], cell: float, colour: int) -> None:
    """Those on neighbouring cells run together."""
    paint = PLAYERS[colour]
    for size, shade in ((1.42, mixed(paint, INK, 0.7)), (1.32, paint)):
        for index, (x, y) in enumerate(centres):
            canvas.image("puddle", x, y, cell * size, colour=shade, angle=90 * index)
    for x, y in centres:
        canvas.image(emblem_of(colour), x, y, cell * 0.36, tint=paint, alpha=0.5)
