"""Large words over the arena, such as a countdown."""

from collections.abc import Sequence

from game.ui.draw.box import Box, overlap
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import INK, WHITE, Colour

_PLACES = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""From the middle of the screen, in order of preference."""


def count_box(screen: Box, figures: Sequence[Box], size: tuple[float, float] = (230, 150)) -> Box:
    """The place that has the fewest of these figures in or beside it."""
    boxes = [
        Box.around(screen.cx + dx * screen.w * 0.3, screen.cy + dy * screen.h * 0.24, *size)
        for dx, dy in _PLACES
    ]
    return min(boxes, key=lambda box: sum(overlap(box, one.inset(-one.w)) for one in figures))


def draw_count(canvas: Canvas, box: Box, call: str, colour: Colour, caption: str = "") -> None:
    draw_sticker(canvas, (box.cx, box.cy - 22), call, colour)
    if caption:
        draw_caption(canvas, box, caption, colour)


def draw_sticker(canvas: Canvas, at: Point, call: str, colour: Colour, scale: float = 1) -> None:
    """Dark letters on this colour. It is moved sideways to stay on the screen."""
    with canvas.text_scale(1):
        width = canvas.width_of(call, 72, Face.DISPLAY)
        wide = max(1, (width * 1.3 + 44) / 120)
        margin = (60 * wide + 16) * scale
        x, y = min(max(at[0], margin), canvas.box.w - margin), at[1]
        for size, shade, down in ((142, INK, 5), (142, INK, 0), (132, WHITE, 0), (120, colour, 0)):
            stretch = 1 + (wide - 1) * 120 / size, 1
            canvas.image(
                "sticker", x, y + down * scale, size * scale, colour=shade, stretch=stretch
            )
        # Without a fill under them, high contrast would give the letters a plate.
        canvas.fill(Box.around(x, y, (width + 6) * scale, 62 * scale), colour)
        canvas.text(call, x, y, 72 * scale, INK, face=Face.DISPLAY, align="centre")


def draw_caption(canvas: Canvas, box: Box, caption: str, colour: Colour) -> None:
    """Along the bottom of the box."""
    width = canvas.width_of(caption) + 24
    canvas.panel(Box.around(box.cx, box.bottom - 16, width, 28 * canvas.sign_scale), INK, radius=10)
    canvas.text(caption, box.cx, box.bottom - 17, 16, colour, align="centre")
