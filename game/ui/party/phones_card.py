"""The code that phones scan, as the lobby shows it beside the picture."""

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.party.decoration import draw_bunting
from game.ui.screens.interfaces import Phones
from game.ui.theme import GOLD, MUTED
from game.ui.widgets.qr_code import draw_qr_code

CARD_WIDTH = 236
_CODE_HEIGHT = CARD_WIDTH + 46


def draw_phones_card(canvas: Canvas, box: Box, phones: Phones, *, is_full: bool) -> None:
    canvas.panel(box, radius=20)
    if box.h >= _CODE_HEIGHT + 80:
        draw_bunting(canvas, box.inset(12))
        box = Box.around(box.cx, box.cy, box.w, _CODE_HEIGHT)
        place = Box(box.x + 14, box.bottom - 4, box.w - 28, 40)
        note = _("Your phone is a pad.\nIt needs no app.")
        canvas.paragraph(note, place, 13, MUTED, align="centre")
    url = phones.url
    words = _("No luck? Choose Phones.") if phones.seems_unreachable else _("Scan to join")
    if is_full:
        words = _("Every seat is taken")
    canvas.text(words, box.cx, box.y + 22, align="centre", room=box.w - 20)
    draw_qr_code(canvas, Box(box.x + 12, box.y + 38, box.w - 24, box.h - 70), url)
    address, y = url.removeprefix("http://"), box.bottom - 20
    room = box.w - 28
    face = Face.CODE if canvas.width_of(address, 12, Face.CODE) <= room else Face.BODY
    canvas.text(address, box.cx, y, 12, GOLD, face=face, align="centre", room=room)
