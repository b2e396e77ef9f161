"""What dialogs are made of: a panel in the middle of a dimmed screen, its text and buttons."""

from collections.abc import Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import LINE_SPACING, Canvas
from game.ui.theme import CREAM, INK, Colour
from game.ui.widgets import FOOTER_HEIGHT, Button, Callback

BUTTON_HEIGHT = 42
BUTTON_GAP = 8
Entry = tuple[str, str, Callback]
"""A button's identifier, its label, and what it does."""
_WIDTH = 720
_MOST_TEXT = 12 * 16 * LINE_SPACING
_AROUND_TEXT = 168


def dialog_box(canvas: Canvas, width: float, height: float) -> Box:
    return Box.around(canvas.box.cx, (canvas.box.h - FOOTER_HEIGHT) / 2, width, height)


def dim(canvas: Canvas, alpha: float = 0.6) -> None:
    """Darken all that is drawn so far, text too."""
    canvas.flush()
    canvas.fill(canvas.box, INK, alpha)


def draw_dialog(canvas: Canvas, box: Box, heading: str, colour: Colour = CREAM) -> None:
    canvas.panel(box._replace(y=box.y + 8), INK, radius=20, alpha=0.4)
    canvas.panel(box, radius=20)
    canvas.heading(heading, box.cx, box.y + 42, colour=colour)


def column_height(count: int) -> float:
    return count * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP


def buttons_in(
    boxes: Sequence[Box], entries: Sequence[Entry], kind: type[Button] = Button
) -> list[Button]:
    return [
        kind(box, label, callback, id=button_id)
        for box, (button_id, label, callback) in zip(boxes, entries, strict=True)
    ]


def button_column(x: float, y: float, width: float, entries: Sequence[Entry]) -> list[Button]:
    boxes = Box(x, y, width, BUTTON_HEIGHT).stacked(len(entries), BUTTON_GAP)
    return buttons_in(boxes, entries)


def button_columns(dialog: Box, margin: float, entries: Sequence[Entry], rows: int) -> list[Button]:
    """Buttons under a dialog's heading, in columns of so many rows."""
    parts = [entries[start : start + rows] for start in range(0, len(entries), rows)]
    return [
        button
        for column, part in zip(dialog.inset(margin).columns(len(parts), 10), parts, strict=True)
        for button in button_column(column.x, dialog.y + 82, column.w, part)
    ]


def field_box(dialog: Box) -> Box:
    """Where a text field goes, above `button_row`."""
    return Box.around(dialog.cx, dialog.bottom - 108, 520, 44)


def button_row(dialog: Box, entries: Sequence[Entry]) -> list[Button]:
    """Buttons along the bottom of a dialog."""
    width = min(dialog.w - 48, len(entries) * 260)
    row = Box.around(dialog.cx, dialog.bottom - 24 - BUTTON_HEIGHT / 2, width, BUTTON_HEIGHT)
    return buttons_in(row.columns(len(entries), 10), entries)


def notice_box(canvas: Canvas, text: str, extra: float = 0) -> Box:
    """A dialog that grows with its text. `extra` is the height of what goes under the text."""
    width = min(canvas.box.w - 40, _WIDTH * canvas.sign_scale)
    height = _text_height(canvas, text, width) + _AROUND_TEXT + extra
    return dialog_box(canvas, width, min(height, canvas.box.h - FOOTER_HEIGHT - 16))


def _text_height(canvas: Canvas, text: str, width: float) -> float:
    return min(_MOST_TEXT, canvas.height_of(text, width - 80))


def draw_notice(canvas: Canvas, box: Box, heading: str, text: str, colour: Colour = CREAM) -> None:
    draw_dialog(canvas, box, heading, colour)
    canvas.paragraph(
        text,
        Box(box.x + 40, box.y + 76, box.w - 80, _text_height(canvas, text, box.w)),
        align="centre",
    )
