"""A panel in the middle of a dimmed screen."""

from collections.abc import Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, INK, Colour
from game.ui.widgets import FOOTER_HEIGHT, Button, Callback

BUTTON_HEIGHT = 42
BUTTON_GAP = 8
Entry = tuple[str, Callback]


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


def button_column(x: float, y: float, width: float, entries: Sequence[Entry]) -> list[Button]:
    boxes = Box(x, y, width, BUTTON_HEIGHT).stacked(len(entries), BUTTON_GAP)
    return [Button(box, *entry) for box, entry in zip(boxes, entries, strict=True)]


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
    return [
        Button(box, *entry)
        for box, entry in zip(row.columns(len(entries), 10), entries, strict=True)
    ]
