"""Buttons with a sign before the label, for someone who cannot read it."""

from dataclasses import dataclass, field, replace

from game.ui.draw.canvas import Canvas
from game.ui.theme import Colour
from game.ui.widgets import Button
from game.ui.widgets.menu_buttons import QuietButton

_SIGN = 26


@dataclass
class SignButton(Button):
    sign: str = field(default="", kw_only=True)
    """The name of a picture, or empty."""

    def label_size(self, canvas: Canvas) -> float:
        narrower = self.box._replace(w=self.box.w - 2 * _SIGN * bool(self.sign))
        return Button.label_size(replace(self, box=narrower), canvas)

    def draw_plate(self, canvas: Canvas, *, focused: bool) -> Colour:
        colour, box = super().draw_plate(canvas, focused=focused), self.box
        if self.sign:
            with canvas.text_scale(1):
                size = self.row_size or self.label_size(canvas)
                left = box.cx - canvas.width_of(self.label, size, self.face) / 2
            canvas.image(
                self.sign, max(box.x + _SIGN * 0.7, left - _SIGN * 0.75), box.cy - 1, _SIGN
            )
        return colour


class QuietSignButton(SignButton, QuietButton):
    pass
