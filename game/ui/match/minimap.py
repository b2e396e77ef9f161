"""Where everyone is, when the arena is too large to be seen whole."""

from collections.abc import Sequence

from game.sim.arena import Arena
from game.sim.grid import Cell
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.theme import INK, PLAYERS, RAISED

_SIDE = 130


def draw_minimap(
    canvas: Canvas, view: Box, lens: Camera, arena: Arena, whereabouts: Sequence[tuple[int, Cell]]
) -> None:
    cell = _SIDE / max(arena.width, arena.height)
    width, height = arena.width * cell, arena.height * cell
    box = Box(view.right - width - 20, view.bottom - height - 20, width, height)
    canvas.panel(box.inset(-10), INK, edge=RAISED, radius=10)
    (left, top), (right, bottom) = (
        lens.cell_at(view.x, view.y),
        lens.cell_at(view.right, view.bottom),
    )
    left, top, right, bottom = (
        max(0, left),
        max(0, top),
        min(arena.width, right),
        min(arena.height, bottom),
    )
    canvas.fill(
        Box(box.x + left * cell, box.y + top * cell, (right - left) * cell, (bottom - top) * cell),
        RAISED,
    )
    for seat, (x, y) in whereabouts:
        canvas.image(
            f"emblem-{seat + 1}",
            box.x + (x + 0.5) * cell,
            box.y + (y + 0.5) * cell,
            15,
            tint=PLAYERS[seat],
        )
