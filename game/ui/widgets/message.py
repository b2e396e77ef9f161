"""A dialog that holds a heading and a paragraph."""

from game.ui.draw.box import Box
from game.ui.draw.canvas import LINE_SPACING, Canvas
from game.ui.theme import CREAM, Colour
from game.ui.widgets.dialog import dialog_box, draw_dialog

_WIDTH = 720
_MOST_LINES = 12


def notice_box(canvas: Canvas, text: str, extra: float = 0) -> Box:
    lines = min(_MOST_LINES, len(canvas.lines_of(text, _WIDTH - 80)))
    return dialog_box(canvas, _WIDTH, 168 + lines * 16 * LINE_SPACING + extra)


def draw_notice(canvas: Canvas, box: Box, heading: str, text: str, colour: Colour = CREAM) -> None:
    draw_dialog(canvas, box, heading, colour)
    canvas.paragraph(
        text,
        Box(box.x + 40, box.y + 76, box.w - 80, _MOST_LINES * 16 * LINE_SPACING),
        align="centre",
    )
