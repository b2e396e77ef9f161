"""Where everyone is, when the arena is too large to be seen whole."""

from collections.abc import Sequence

from game.sim.arena import Arena
from game.ui.draw.box import Box
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, DANGER, INK, PLAYERS, RAISED, Colour
from game.ui.viewing.framing import Pane, pane_boxes
from game.ui.viewing.sighting import NO_TEAMS, OWN_EMBLEMS, Emblems, Sides

_SIDES = {1: 130, 2: 110, 3: 220, 4: 84, 5: 220, 6: 70, 7: 190, 8: 70}
"""By the number of panes."""
_ROOM_FOR_A_TIP = 42


def minimap_box(view: Box, panes: int, arena: Arena) -> Box:
    """In the corner of one pane, where an even number meet, or in the place that is left free."""
    cell = _SIDES[panes] / max(arena.width, arena.height)
    width, height = arena.width * cell, arena.height * cell
    boxes = pane_boxes(view, panes)
    if free := boxes[panes:]:
        return Box.around(free[0].cx, free[0].cy, width, height)
    if panes > 2:
        left, right = boxes[panes // 4 - 1 : panes // 4 + 1]
        return Box.around((left.right + right.x) / 2, view.cy, width, height)
    x = view.right - width - 20 if panes == 1 else view.cx - width / 2
    return Box(x, view.bottom - height - _ROOM_FOR_A_TIP, width, height)


def draw_map(
    canvas: Canvas,
    box: Box,
    panes: Sequence[Pane],
    arena: Arena,
    figures: Sequence[tuple[int, Point]],
    alpha: float = 1,
    sides: Sides = NO_TEAMS,
    emblems: Emblems = OWN_EMBLEMS,
    safe: Box | None = None,
    shade: Colour = RAISED,
) -> None:
    """If there is a `safe` part, in cells, the rest is marked as deadly."""
    cell = box.w / arena.width
    canvas.panel(box.inset(-10), INK, edge=shade, radius=10, alpha=alpha)
    for view, camera, _ in panes:
        left, top = camera.cell_at(view.x, view.y)
        right, bottom = camera.cell_at(view.right, view.bottom)
        left, top = max(0, left), max(0, top)
        width, height = min(arena.width, right) - left, min(arena.height, bottom) - top
        seen = Box(box.x + left * cell, box.y + top * cell, width * cell, height * cell)
        canvas.fill(seen, shade, alpha)
    if safe:
        inner = Box(box.x + safe.x * cell, box.y + safe.y * cell, safe.w * cell, safe.h * cell)
        for outer, colour, strength in ((box, DANGER, 0.45), (inner.inset(-1.5), CREAM, 1)):
            for side in _frame(outer, inner):
                canvas.fill(side, colour, alpha * strength)
    for seat, (x, y) in figures:
        canvas.image(
            f"emblem-{emblems[seat] + 1}",
            box.x + (x + 0.5) * cell,
            box.y + (y + 0.5) * cell,
            13 * canvas.sign_scale,
            tint=PLAYERS[sides[seat]],
            alpha=alpha,
        )


def _frame(outer: Box, inner: Box) -> list[Box]:
    """The four sides between two boxes."""
    return [
        Box(outer.x, outer.y, outer.w, inner.y - outer.y),
        Box(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Box(outer.x, inner.y, inner.x - outer.x, inner.h),
        Box(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]
