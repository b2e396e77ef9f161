"""Marks at a pane's edge and on the minimap for places that matter, such as the hill."""

import math
from collections.abc import Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.viewing.edge_marks import free_spot, on_the_edge, room_for_marks
from game.ui.viewing.framing import Pane, Places
from game.ui.viewing.sighting import Landmark


def point_to_landmarks(
    canvas: Canvas, pane: Pane, places: Places, landmarks: Sequence[Landmark], covers: Sequence[Box]
) -> list[Box]:
    """A pointer to each one that is outside the pane. Returns the room that they take."""
    camera, player, taken = pane.camera, places[pane.seats[0]], list[Box]()
    scale = canvas.sign_scale
    room = room_for_marks(pane.box, scale)
    for cells, colour, sign in landmarks:
        if any(pane.box.has(*camera.centre(cell)) for cell in cells):
            continue
        target = min(cells, key=lambda cell: math.dist(cell, player))
        wanted = on_the_edge(room, camera.centre(player), camera.centre(target))
        x, y = free_spot(room, wanted, [box.inset(-22 * scale) for box in (*covers, *taken)])
        turn = math.atan2(target[1] - player[1], target[0] - player[0])
        tip = x + 23 * scale * math.cos(turn), y + 23 * scale * math.sin(turn)
        canvas.image("heading", *tip, 26 * scale, angle=math.degrees(turn))
        canvas.image("plate", x, y, 40 * scale, tint=colour)
        sign(canvas, x, y, 23 * scale)
        taken.append(Box.around(x, y, 40 * scale, 40 * scale))
    return taken


def chart_landmarks(canvas: Canvas, chart: Box, cell: float, landmarks: Sequence[Landmark]) -> None:
    """On a minimap whose cells have this size."""
    for cells, colour, sign in landmarks:
        for x, y in cells:
            spot = chart.x + (x + 0.5) * cell, chart.y + (y + 0.5) * cell
            canvas.fill(Box.around(*spot, max(2, cell), max(2, cell)), colour)
        x, y = cells[len(cells) // 2]
        sign(canvas, chart.x + (x + 0.5) * cell, chart.y + y * cell - 6, 15 * canvas.sign_scale)
