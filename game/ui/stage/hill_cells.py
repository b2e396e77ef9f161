"""A hill's cells: a light patch of floor, with a line and a sign that show who holds it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.sim.grid import OFFSETS, Cell, ahead
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, INK, Colour
from game.ui.viewing.sighting import Sign

HILL_WASH = 0.5
_LINE, _LINE_EDGE = 0.06, 0.03
_SIGN_OUT = 0.6
"""In cells, how far right of and below the middle of the last cell the sign is."""


@lru_cache(maxsize=8)
def outline(cells: tuple[Cell, ...]) -> list[tuple[Point, int]]:
    """The middle of each outer side of a cell, and how to turn a picture whose top is outward."""
    inside = set(cells)
    return [
        ((x + OFFSETS[way][0] / 2, y + OFFSETS[way][1] / 2), angle + 90)
        for x, y in cells
        for way, angle in ANGLES.items()
        if ahead((x, y), way) not in inside
    ]


def draw_flag(canvas: Canvas, x: float, y: float, size: float) -> None:
    """The sign of a hill that nobody holds."""
    canvas.image("hill", x, y, size)


def draw_hill_cells(
    canvas: Canvas,
    camera: Camera,
    cells: Sequence[Cell],
    colour: Colour = CREAM,
    sign: Sign = draw_flag,
    wash: float = HILL_WASH,
) -> None:
    """`wash` is how much lighter the floor is. The holder's colour there would hide the holder."""
    size = camera.cell
    for x, y in _in_view(canvas, camera, cells):
        if wash:
            canvas.fill(Box.around(x, y, size, size), CREAM, wash)
        canvas.image("hill-cell", x, y, size)
    width = max(2, size * _LINE)
    for shade, thick in ((INK, width + 2 * max(1, size * _LINE_EDGE)), (colour, width)):
        for point, angle in outline(tuple(cells)):
            w, h = (thick, size + thick) if angle % 180 else (size + thick, thick)
            for x, y in _in_view(canvas, camera, [point]):
                canvas.fill(Box.around(x, y, w, h), shade)
    corners = [(x + _SIGN_OUT, y + _SIGN_OUT) for x, y in sorted(cells)[-1:]]
    for x, y in _in_view(canvas, camera, corners):
        canvas.image("plate", x, y, size * 0.56, tint=colour)
        sign(canvas, x, y, size * 0.38)


def draw_next_cells(canvas: Canvas, camera: Camera, cells: Sequence[Cell], alpha: float) -> None:
    """A dashed line around where the hill goes next."""
    for point, angle in outline(tuple(cells)):
        for x, y in _in_view(canvas, camera, [point]):
            canvas.image("hill-next", x, y, camera.cell, angle=angle, alpha=alpha)


def _in_view(canvas: Canvas, camera: Camera, points: Sequence[Point]) -> Iterator[Point]:
    seen = canvas.visible.inset(-camera.cell)
    return (spot for point in points if seen.has(*(spot := camera.centre(point))))
