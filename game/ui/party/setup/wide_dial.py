"""A dial with no label, for a value that needs all the width."""

from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import CREAM, MUTED
from game.ui.widgets import Dial

_SIZES = (21, 18, 16, 14, 12, 10)


def fitting_size(canvas: Canvas, text: str, room: float) -> int:
    """The largest size of the display face at which none of the text is cut off."""
    fitting = (size for size in _SIZES if canvas.width_of(text, size, Face.DISPLAY) <= room)
    return next(fitting, _SIZES[-1])


class WideDial(Dial):
    _SHARE = 1.0

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        room, y = box.w - 60, box.cy - 1
        size = fitting_size(canvas, self._value, room)
        canvas.text(
            self._value, box.cx, y, size, colour, face=Face.DISPLAY, align="centre", room=room
        )
        for x, angle in ((box.x + 18, 180), (box.right - 18, 0)):
            canvas.image("facing", x, y, 20, tint=CREAM if focused else MUTED, angle=angle)
