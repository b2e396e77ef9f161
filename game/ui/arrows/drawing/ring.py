"""The ring of cells that closes next, which crumbles, and the edge that closed rings leave."""

from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import Cell
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import Ground
from game.ui.stage.hill_race import RACE_HEIGHT
from game.ui.theme import DANGER, INK
from game.ui.widgets.clock import whole_seconds

_TREMBLE = 0.035
"""In cells."""


def is_closing(match: ArrowsMatch, cell: Cell) -> bool:
    return not match.result and match.ring_wait is not None and match.ring_of(cell) == match.rings


def has_fallen(match: ArrowsMatch, cell: Cell) -> bool:
    return bool(match.rings) and match.ring_of(cell) < match.rings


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


def draw_closing(
    canvas: Canvas, camera: Camera, match: ArrowsMatch, ground: Ground, throb: float
) -> None:
    """Broken ground. In its last second it trembles with `throb`, from -1 to 1."""
    seen, is_last = canvas.visible, whole_seconds(match.ring_wait or 0) == 1
    first, last = camera.cell_at(seen.x, seen.y), camera.cell_at(seen.right, seen.bottom)
    if match.rings and not match.is_closed_in:
        below, right = match.arena.height - match.rings, match.arena.width - match.rings
        for column in range(max(match.rings, first[0]), min(right, last[0] + 1)):
            canvas.image(f"cliff-{column % 3}", *camera.centre((column, below)), camera.cell + 1)
    for cell in closing_cells(match, first, last):
        x, y = camera.centre(cell)
        y += is_last * throb * _TREMBLE * camera.cell * (-1) ** sum(cell)
        canvas.image("closing", x, y, camera.cell + 1, angle=(cell[0] * 3 + cell[1]) % 4 * 90)
        for picture in ground.standing_on(cell):
            canvas.image(picture, x, y, camera.cell)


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
