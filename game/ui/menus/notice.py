"""Dialogs: a message with buttons, and a question with a text field."""

from collections.abc import Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.interfaces import Window
from game.ui.menus.backdrop import MenuScreen
from game.ui.widgets import Button, Callback, Field
from game.ui.widgets.dialog import Entry, button_row, field_box
from game.ui.widgets.message import draw_notice as draw_notice
from game.ui.widgets.message import notice_box as notice_box


class Notice(MenuScreen):
    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        entries: Sequence[Entry] = (),
        back: Callback | None = None,
    ) -> None:
        """*Back* comes after the `entries`."""
        super().__init__(window)
        self.title, self.text, self.entries = title, text, entries
        self._back = back or window.show_main_menu

    def back(self) -> None:
        self._back()

    def box(self) -> Box:
        return notice_box(self.canvas, self.text)

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, self.box(), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        return button_row(self.box(), [*self.entries, ("Back", self.back)])


class Question(Notice):
    """Asks for a line of text."""

    label = ""
    placeholder = ""
    answer = ""
    limit = 255
    field_type = Field

    def box(self) -> Box:
        return notice_box(self.canvas, self.text, extra=62)

    def buttons(self) -> Sequence[Button]:
        box = self.box()
        line = field_box(box)
        return [
            self.field_type(
                line,
                self.label,
                self.entries[0][1],
                self.answer,
                self._type,
                self.placeholder,
                self.limit,
            ),
            *super().buttons(),
        ]

    def _type(self, text: str) -> None:
        self.answer = text
