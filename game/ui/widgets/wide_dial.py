"""A dial for long values, and text that shrinks or wraps instead of being cut."""

from game.ui.draw.box import Box
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import Colour
from game.ui.widgets import Dial


def draw_fitted(
    canvas: Canvas, text: str, box: Box, colour: Colour, align: Align, face: Face = Face.DISPLAY
) -> None:
    """On one line if it fits the box, or else on two smaller ones."""
    x = box.cx if align == "centre" else box.x
    for size in (21, 18, 16) if face is Face.DISPLAY else (16, 14):
        if canvas.width_of(text, size, face) <= box.w:
            canvas.text(text, x, box.cy - 1, size, colour, face=face, align=align)
            return
    size = next((size for size in (13, 11) if len(canvas.lines_of(text, box.w, size)) < 3), 9)
    lines = canvas.lines_of(text, box.w, size)[:3]
    for row, line in enumerate(lines):
        y = box.cy - 1 + (row - (len(lines) - 1) / 2) * (size + 1)
        canvas.text(line, x, y, size, colour, align=align)


class WideDial(Dial):
    """It shows no label, so that its value has all the width."""

    _SHARE = 1.0

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        draw_fitted(
            canvas, self._value, Box.around(box.cx, box.cy, box.w - 60, 0), colour, "centre"
        )
        self.draw_arrows(canvas, focused=focused)
