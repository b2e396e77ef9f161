"""A host's addresses, as its friends should type them."""

from collections.abc import Sequence

from game.net.addresses import ServerAddress
from game.text import joined
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.theme import GOLD, MUTED, NIGHT

MOST_ADDRESSES = 4
_PLACE_HEIGHT = 32


def rows_height(places: Sequence[ServerAddress]) -> float:
    return _PLACE_HEIGHT * len(places[:MOST_ADDRESSES])


def draw_addresses(
    canvas: Canvas, dialog: Box, y: float, places: Sequence[ServerAddress], note: str = ""
) -> None:
    """Draw one or more addresses on a plate from `y` down, and the note and advice under it."""
    plate = Box(dialog.x + 100, y, dialog.w - 200, 16 + rows_height(places))
    canvas.panel(plate, NIGHT, radius=12)
    for row, place in enumerate(places[:MOST_ADDRESSES]):
        middle, room = plate.y + 8 + (row + 0.5) * _PLACE_HEIGHT, plate.w - 20
        canvas.text(
            str(place), plate.cx, middle, 24, GOLD, face=Face.CODE, align="centre", room=room
        )
    advice = _("Allow Gridbrawl if the firewall asks.")
    if note:
        advice = joined([_("{sentence}.", sentence=note), advice])
    canvas.text(advice, plate.cx, plate.bottom + 16, 13, MUTED, align="centre")
