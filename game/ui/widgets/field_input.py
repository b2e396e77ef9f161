"""What keys, the mouse and the clipboard do to the text field that has the focus."""

import time

from pyglet.window import BaseWindow, key

from game.ui.draw.canvas import Canvas
from game.ui.patches.clipboard import read_clipboard, write_clipboard
from game.ui.widgets import Field
from game.ui.widgets.text_edit import Motion, Selection

_MOTIONS: dict[int, Motion] = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_PREVIOUS_WORD: "word left",
    key.MOTION_NEXT_WORD: "word right",
    key.MOTION_BEGINNING_OF_LINE: "start",
    key.MOTION_BEGINNING_OF_FILE: "start",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_END_OF_FILE: "end",
}
_DELETIONS: dict[int, Motion] = {key.MOTION_BACKSPACE: "left", key.MOTION_DELETE: "right"}
_DOUBLE_CLICK_SECONDS = 0.4
_LONGEST_PASTE = 10_000


class FieldInput:
    """Keeps the selection from frame to frame. Each screen has one."""

    def __init__(self) -> None:
        self._field_id: str | None = None
        self._selection = Selection(0, 0)
        self._clicked = float("-inf"), 0
        self._dragging = False

    def focus(self, field: Field) -> Field:
        """Give the field its selection. One that is new to the focus has the caret at its end."""
        if field.id != self._field_id:
            self._field_id, self._selection = field.id, field.selection
        self._selection.fit(field.text)
        field.selection = self._selection
        return field

    def motion(self, field: Field, motion: int, *, extend: bool = False) -> None:
        if motion in _DELETIONS:
            field.delete(_DELETIONS[motion])
        elif motion in _MOTIONS:
            field.selection.move(field.text, _MOTIONS[motion], extend=extend)

    def shortcut(self, field: Field, letter: str, window: BaseWindow) -> None:
        """Ctrl, or Cmd on a Mac, with this letter."""
        selected = field.text[field.selection.span]
        if letter == "a":
            self._select_all(field)
        elif letter == "v":
            field.write(read_clipboard(window)[:_LONGEST_PASTE])
        elif letter in ("c", "x") and field.text:
            write_clipboard(window, selected or field.text)
            if letter == "x" and selected:
                field.delete()

    def click(self, field: Field, canvas: Canvas, x: float, *, extend: bool = False) -> None:
        now, index = time.perf_counter(), field.index_at(canvas, x)
        (then, before), self._clicked = self._clicked, (now, index)
        self._dragging = index != before or now - then > _DOUBLE_CLICK_SECONDS
        if self._dragging:
            field.selection.put(index, extend=extend)
        else:
            self._select_all(field)

    def drag(self, field: Field, canvas: Canvas, x: float) -> None:
        if self._dragging:
            field.selection.put(field.index_at(canvas, x), extend=True)

    def release(self) -> None:
        self._dragging = False

    def _select_all(self, field: Field) -> None:
        field.selection.put(0)
        field.selection.put(len(field.text), extend=True)
