"""Counted arrows: the quiver that a fighter wears, and the arrows on the floor."""

from collections import Counter
from collections.abc import Sequence

from game.sim.grid import RIGHT, Cell, Direction
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.stage.signs import draw_number
from game.ui.theme import CREAM, FAULT_TEXT, INK, WHITE

LYING_ANGLE = -45
"""An arrow on the floor lies aslant, so that it is not taken for one in flight."""
_FANS = {1: (0,), 2: (-14, 14), 3: (-24, 24, 0)}
"""By their number, how the arrows of one cell are turned."""


def draw_quiver(canvas: Canvas, x: float, y: float, width: float, count: int) -> None:
    canvas.image("quiver" if count else "quiver-empty", x, y, width)
    draw_number(
        canvas, min(count, 99), x, y + width * 0.26, width * 0.44, WHITE if count else FAULT_TEXT
    )


def worn_box(cell: Box, facing: Direction) -> Box:
    """Beside the fighter's head, clear of the lives and the facing mark."""
    x = cell.x + cell.w * (-0.2 if facing == RIGHT else 1.2)
    return Box.around(x, cell.y + cell.h * 0.34, cell.w * 0.48, cell.h * 0.55)


def draw_worn(canvas: Canvas, cell: Box, facing: Direction, count: int) -> None:
    box = worn_box(cell, facing)
    draw_quiver(canvas, box.cx, box.cy, box.w * canvas.sign_scale, count)


def draw_lying_arrows(canvas: Canvas, camera: Camera, lying: Sequence[Cell]) -> None:
    size, seen = camera.figure, canvas.visible.inset(-camera.figure)
    for cell, count in Counter(lying).items():
        x, y = camera.centre(cell)
        if not seen.has(x, y):
            continue
        canvas.image("glow", x, y, size * 1.35, colour=CREAM, alpha=0.75)
        for turn in _FANS[min(count, len(_FANS))]:
            canvas.image("arrow", x, y, size * 0.85, angle=LYING_ANGLE + turn)
        if count > 1:
            corner = x - size * 0.27, y - size * 0.27
            canvas.image("disc", *corner, size * 0.42, colour=INK)
            draw_number(canvas, min(count, 99), *corner, size * 0.19)
