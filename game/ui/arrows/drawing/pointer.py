"""The pin that picks out a player's own fighter in a crowd."""

import math
from collections.abc import Collection, Sequence

from game.sim.grid import Cell
from game.ui.draw.box import Box, overlap
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.theme import Colour

_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
_CROWD = 2
"""How many neighbours make a crowd."""


def pointer_cell(
    at: Cell,
    figures: Collection[Cell],
    obstacles: Sequence[Box],
    bounds: Box,
    *,
    always: bool = False,
) -> Cell | None:
    """The nearest free cell to point from. None if there is none, or no crowd to call for it."""
    x, y = at
    if not always and sum((x + dx, y + dy) in figures for dx, dy in _SIDES) < _CROWD:
        return None
    for cell in ((x + dx * far, y + dy * far) for far in (1, 2) for dx, dy in _SIDES):
        box = Box(*cell, 1, 1)
        free = cell not in figures and not any(overlap(box, other) for other in obstacles)
        if free and bounds.has(box.cx, box.cy):
            return cell
    return None


def draw_pointer(
    canvas: Canvas, camera: Camera, start: Cell, target: Point, bob: float, colour: Colour
) -> None:
    dx, dy = target[0] - start[0], target[1] - start[1]
    (x, y), lean = camera.centre(start), (0.05 + 0.06 * bob) * camera.cell
    angle = math.degrees(math.atan2(-dx, dy))
    canvas.image(
        "pin", x + dx * lean, y + dy * lean, camera.figure * 1.15, tint=colour, angle=angle
    )
