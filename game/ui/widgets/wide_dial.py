"""A dial for long values, and text that shrinks or wraps instead of being cut."""

from game.ui.draw.box import Box
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import Colour
from game.ui.widgets import Dial, draw_label


def draw_fitted(
    canvas: Canvas, text: str, box: Box, colour: Colour, align: Align, face: Face = Face.DISPLAY
) -> None:
    """A label in a heading's size or the body's. A box with no height stands for a button's."""
    box = box if box.h else Box.around(box.cx, box.cy, box.w, 34)
    draw_label(canvas, text, box, 21 if face is Face.DISPLAY else 16, colour, face, align=align)


class WideDial(Dial):
    """It shows no label, so that its value has all the width."""

    _SHARE = 1.0

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        draw_fitted(
            canvas, self._value, Box.around(box.cx, box.cy, box.w - 60, 0), colour, "centre"
        )
        self.draw_arrows(canvas, focused=focused)
