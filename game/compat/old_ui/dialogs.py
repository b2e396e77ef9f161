"""Dialogs whose buttons had no identifiers, and which kept their own way back."""

from collections.abc import Sequence
from functools import partial

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.screens.interfaces import Window
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import Button, Callback, Field
from game.ui.widgets import dialog as widgets
from game.ui.widgets.dialog import Entry

OldEntry = tuple[str, Callback]


def _with_ids(entries: Sequence[OldEntry]) -> list[Entry]:
    return [(label, label, callback) for label, callback in entries]


def button_column(x: float, y: float, width: float, entries: Sequence[OldEntry]) -> list[Button]:
    return widgets.button_column(x, y, width, _with_ids(entries))


def button_row(dialog: Box, entries: Sequence[OldEntry]) -> list[Button]:
    return widgets.button_row(dialog, _with_ids(entries))


class Notice(MenuScreen):
    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        entries: Sequence[OldEntry] = (),
        back: Callback | None = None,
    ) -> None:
        super().__init__(window)
        self.title, self.text, self.entries = title, text, entries
        self._back = back or window.screens.pop_to_root

    def back(self) -> None:
        self._back()

    def box(self) -> Box:
        return widgets.notice_box(self.canvas, self.text)

    def draw(self, canvas: Canvas) -> None:
        widgets.draw_notice(canvas, self.box(), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        return button_row(self.box(), [*self.entries, ("Back", self.back)])


class Question(Notice):
    label = placeholder = answer = ""
    limit = 255

    def box(self) -> Box:
        return widgets.notice_box(self.canvas, self.text, extra=62)

    def buttons(self) -> Sequence[Button]:
        box, accept = widgets.field_box(self.box()), self.entries[0][1]
        change = partial(setattr, self, "answer")
        field = Field(box, self.label, accept, self.answer, change, self.placeholder, self.limit)
        return [field, *super().buttons()]
