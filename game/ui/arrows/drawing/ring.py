"""The warning on the ring of cells that closes next."""

from game.sim.arena import FLOOR
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import Cell
from game.ui.draw.box import Box
from game.ui.draw.camera import SMALLEST_READABLE, Camera
from game.ui.draw.canvas import Canvas
from game.ui.stage.hill_race import RACE_HEIGHT
from game.ui.stage.signs import draw_number
from game.ui.theme import DANGER, INK
from game.ui.widgets.clock import whole_seconds

_COUNT_EVERY = 4
"""Cells from one count to the next."""


def is_closing(match: ArrowsMatch, cell: Cell) -> bool:
    return not match.result and match.ring_wait is not None and match.ring_of(cell) == match.rings


def safe_box(match: ArrowsMatch) -> Box | None:
    """In cells, what is neither closed nor about to be. None until the warning has begun."""
    if not match.rings and match.ring_wait is None:
        return None
    whole = Box(0, 0, match.arena.width, match.arena.height)
    return whole.inset(min(match.rings + 1, whole.w / 2, whole.h / 2))


def closing_cells(match: ArrowsMatch, first: Cell, last: Cell) -> list[Cell]:
    """Those in the rectangle with these corners, at a cost that does not grow with the arena."""
    if match.result or match.ring_wait is None:
        return []
    edge = match.rings
    right, bottom = match.arena.width - 1 - edge, match.arena.height - 1 - edge
    columns = range(max(edge, first[0]), min(right, last[0]) + 1)
    rows = range(max(edge, first[1]), min(bottom, last[1]) + 1)
    cells = [(x, y) for y in (edge, bottom) if y in rows for x in columns]
    cells += [(x, y) for x in (edge, right) if x in columns for y in rows]
    return list(dict.fromkeys(cells))


def draw_closing(canvas: Canvas, camera: Camera, match: ArrowsMatch, throb: float) -> None:
    """Stripes, and the seconds left. `throb`, from -1 to 1, shows in the last of them."""
    seen, seconds = canvas.visible, whole_seconds(match.ring_wait or 0)
    corners = camera.cell_at(seen.x, seen.y), camera.cell_at(seen.right, seen.bottom)
    alpha = 0.85 + 0.15 * throb if seconds == 1 else 0.8
    for cell in closing_cells(match, *corners):
        x, y = camera.centre(cell)
        if match.terrain.at(cell) != FLOOR:
            # What bars the way out must still be seen.
            canvas.image("closing", x, y, camera.cell, alpha=0.3)
            continue
        canvas.image("closing", x, y, camera.cell, alpha=alpha)
        if camera.cell >= SMALLEST_READABLE and not (sum(cell) - 2 * match.rings) % _COUNT_EVERY:
            canvas.fill(Box.around(x, y, camera.cell * 0.56, camera.cell * 0.62), INK)
            draw_number(canvas, seconds, x, y, camera.cell * 0.34)


def draw_ring_count(canvas: Canvas, clock: Box, match: ArrowsMatch, bars: float = 0) -> None:
    """Under the clock, for those who cannot see the ring. A hill's row is under any `bars`."""
    if match.result or match.ring_wait is None:
        return
    box = Box.around(
        clock.cx, clock.bottom + 7 + (bars + RACE_HEIGHT + 4 if match.hill else 0), 54, 22
    )
    canvas.panel(box, INK, edge=DANGER, radius=8)
    canvas.image("closing-sign", box.x + 15, box.cy, 20)
    canvas.text(str(whole_seconds(match.ring_wait)), box.x + 37, box.cy - 1, 16, align="centre")
