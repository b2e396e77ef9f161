"""A host's addresses, as its friends should type them."""

from collections.abc import Sequence

from game.net.addresses import ServerAddress
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import GOLD, MUTED, NIGHT

MOST_ADDRESSES = 4
_PLACE_HEIGHT = 32


def rows_height(places: Sequence[ServerAddress]) -> float:
    return _PLACE_HEIGHT * len(places[:MOST_ADDRESSES])


def draw_addresses(
    canvas: Canvas, dialog: Box, y: float, places: Sequence[ServerAddress], note: str = ""
) -> None:
    """On a plate from `y` down, with the note and advice under it. There is at least one."""
    plate = Box(dialog.x + 100, y, dialog.w - 200, 16 + rows_height(places))
    canvas.panel(plate, NIGHT, radius=12)
    for row, place in enumerate(places[:MOST_ADDRESSES]):
        middle, room = plate.y + 8 + (row + 0.5) * _PLACE_HEIGHT, plate.w - 20
        canvas.text(
            str(place), plate.cx, middle, 24, GOLD, face=Face.CODE, align="centre", room=room
        )
    advice = f"{note}. " * bool(note) + "Allow Gridbrawl if the firewall asks."
    canvas.text(advice, plate.cx, plate.bottom + 16, 13, MUTED, align="centre")
