"""A host's addresses, as its friends should type them."""

from collections.abc import Sequence

from game.net.addresses import ServerAddress
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import GOLD, MUTED, NIGHT

_MOST_PLACES = 4
_PLACE_HEIGHT = 32


def rows_height(places: Sequence[ServerAddress]) -> float:
    return _PLACE_HEIGHT * len(places[:_MOST_PLACES])


def draw_addresses(canvas: Canvas, dialog: Box, y: float, places: Sequence[ServerAddress]) -> None:
    """On a plate from `y` down, with advice for the internet under it. There is at least one."""
    plate = Box(dialog.x + 100, y, dialog.w - 200, 16 + rows_height(places))
    canvas.panel(plate, NIGHT, radius=12)
    for row, place in enumerate(places[:_MOST_PLACES]):
        middle, room = plate.y + 8 + (row + 0.5) * _PLACE_HEIGHT, plate.w - 20
        canvas.text(
            str(place), plate.cx, middle, 24, GOLD, face=Face.CODE, align="centre", room=room
        )
    advice = (
        f"Over the internet, forward UDP port {places[0].port} on your router to this "
        "machine, and give out your public address. Allow Gridbrawl if the firewall asks."
    )
    canvas.paragraph(advice, plate._replace(y=plate.bottom + 10, h=40), 13, MUTED, align="centre")
