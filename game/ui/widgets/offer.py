"""A card in a corner of a screen, which offers another way to play for one key or a click."""

from typing import NamedTuple

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.draw.typesetting import smallest_size
from game.ui.language import translated
from game.ui.theme import CREAM, GOOD, INK
from game.ui.widgets import FOOTER_HEIGHT, Callback, draw_key

_MARGIN = 6


class Offer(NamedTuple):
    label: str
    note: str
    key: int
    """By position. A pad's Y does the same."""
    callback: Callback
    at_top: bool = False

    def box(self, canvas: Canvas) -> Box:
        size = smallest_size(translated(self.note))
        with canvas.text_scale(1):
            if self.at_top:
                width, height = max(230, canvas.width_of(self.note, size) + 20), 56.0
            else:
                width, height = 158, max(76, 40 + canvas.height_of(self.note, 158 - 16, size))
        low = canvas.box.h - FOOTER_HEIGHT - _MARGIN - height
        return Box(canvas.box.w - _MARGIN - width, _MARGIN if self.at_top else low, width, height)

    def draw(self, canvas: Canvas, caption: str) -> None:
        box = self.box(canvas)
        canvas.panel(box, INK, edge=GOOD, radius=12)
        x, y = box.x + 10, box.y + 21
        x += draw_key(canvas, caption, x, y) + 6 if caption else 0
        canvas.text(self.label, x, y - 1, 16, GOOD, face=Face.DISPLAY, room=box.right - x - 6)
        canvas.paragraph(self.note, Box(box.x + 10, box.y + 34, box.w - 16, box.h - 36), 13, CREAM)
