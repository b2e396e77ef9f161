"""A hill's cells: a low wall around them, with a post at each corner that shows who holds it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.sim.grid import OFFSETS, Cell, ahead
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, Colour
from game.ui.viewing.sighting import Sign


class Outline(NamedTuple):
    sides: list[tuple[Point, int]]
    """The middle of each outer side of a cell, and how to turn a picture whose top is outward."""
    corners: list[Point]
    inner_corners: list[Point]


@lru_cache(maxsize=8)
def outline(cells: tuple[Cell, ...]) -> Outline:
    inside = set(cells)
    sides = [
        ((x + OFFSETS[way][0] / 2, y + OFFSETS[way][1] / 2), angle + 90)
        for x, y in cells
        for way, angle in ANGLES.items()
        if ahead((x, y), way) not in inside
    ]
    touching = Counter(
        (x + dx, y + dy) for x, y in cells for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)
    )
    outer, inner = ([at for at, count in touching.items() if count == met] for met in (1, 3))
    return Outline(sides, outer, inner)


def draw_flag(canvas: Canvas, x: float, y: float, size: float) -> None:
    """The sign of a hill that nobody holds."""
    canvas.image("hill", x, y, size)


def draw_hill_cells(
    canvas: Canvas,
    camera: Camera,
    cells: Sequence[Cell],
    colour: Colour = CREAM,
    sign: Sign = draw_flag,
    wash: float = 0.3,
) -> None:
    """`wash` is how much of the colour lies on the floor."""
    size, (sides, corners, inner_corners) = camera.cell, outline(tuple(cells))
    for x, y in _in_view(canvas, camera, cells):
        if wash:
            canvas.fill(Box.around(x, y, size, size), colour, wash)
        canvas.image("hill-cell", x, y, size)
    for point, angle in sides:
        for x, y in _in_view(canvas, camera, [point]):
            canvas.image("hill-edge", x, y, size, tint=colour, angle=angle)
    for x, y in _in_view(canvas, camera, inner_corners):
        canvas.image("plate", x, y, size * 0.34, tint=colour)
    for x, y in _in_view(canvas, camera, corners):
        canvas.image("plate", x, y, size * 0.64, tint=colour)
        sign(canvas, x, y, size * 0.44)


def draw_next_cells(canvas: Canvas, camera: Camera, cells: Sequence[Cell], alpha: float) -> None:
    """A dashed line around where the hill goes next."""
    for point, angle in outline(tuple(cells)).sides:
        for x, y in _in_view(canvas, camera, [point]):
            canvas.image("hill-next", x, y, camera.cell, angle=angle, alpha=alpha)


def _in_view(canvas: Canvas, camera: Camera, points: Sequence[Point]) -> Iterator[Point]:
    seen = canvas.visible.inset(-camera.cell)
    return (spot for point in points if seen.has(*(spot := camera.centre(point))))
