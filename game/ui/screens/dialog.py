"""Screens that go over the one beneath them: the base, a message with buttons, and a question."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.screens.interfaces import Window
from game.ui.screens.screen import Screen
from game.ui.widgets import Button, Callback, Field
from game.ui.widgets.dialog import Entry, button_row, draw_notice, field_box, notice_box

_BACK = message("Back")


class Overlay(Screen):
    """It is drawn over the screen beneath it in the stack, in place of any overlay there."""

    shows_all_beneath = False
    """Whether the screen beneath shows with its panels and buttons, whatever screen it is."""

    @property
    def beneath(self) -> Screen:
        return cast(Screen, self.window.screens.beneath(self))

    @property
    def has_still_scene(self) -> bool:
        return self.beneath.has_still_scene

    def update(self, seconds: float) -> None:
        self.update_covered(seconds)

    def update_covered(self, seconds: float) -> None:
        self.beneath.update_covered(seconds)

    def banner(self) -> str:
        return self.beneath.banner()

    def draw_behind(self, canvas: Canvas) -> None:
        if self.shows_all_beneath:
            Screen.draw_covered(self.beneath, canvas)
        else:
            self.beneath.draw_covered(canvas)

    def draw_covered(self, canvas: Canvas) -> None:
        self.beneath.draw_covered(canvas)

    def closing(self, entry: Entry) -> Entry:
        """The same entry, which closes this screen before it runs its callback."""
        button_id, label, callback = entry
        return button_id, label, partial(self._close_and_run, callback)

    def _close_and_run(self, callback: Callback) -> None:
        self.close()
        callback()


class Dialog(Overlay):
    """A heading, a paragraph and a row of buttons."""

    stays_open = False
    """Otherwise each entry closes it first."""

    def __init__(
        self,
        window: Window,
        screen_id: str,
        title: str,
        text: str,
        entries: Sequence[Entry] = (),
        *,
        back_label: str = _BACK,
        focus: int = 0,
    ) -> None:
        """The button that goes back comes after the `entries`."""
        super().__init__(window)
        self.id, self.title, self.text, self.entries = screen_id, title, text, entries
        self._back_label, self.focus = back_label, focus

    def box(self) -> Box:
        return notice_box(self.canvas, self.text)

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, self.box(), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        entries = self.entries if self.stays_open else map(self.closing, self.entries)
        return button_row(self.box(), [*entries, ("back", self._back_label, self.back)])


class Confirm(Dialog):
    """Cancel comes first and has the focus, so that a key pressed twice ends nothing."""

    def buttons(self) -> Sequence[Button]:
        entries = map(self.closing, self.entries)
        return button_row(self.box(), [("back", _("Cancel"), self.back), *entries])


class Question(Dialog):
    """Asks for a line of text. Enter in the field runs the first entry."""

    stays_open = True
    label = placeholder = answer = ""
    limit = 255
    field_type = Field

    def box(self) -> Box:
        return notice_box(self.canvas, self.text, extra=62)

    def buttons(self) -> Sequence[Button]:
        box, accept = field_box(self.box()), self.entries[0][-1]
        field = self.field_type(
            box, self.label, accept, self.answer, self._type, self.placeholder, self.limit
        )
        field.id = "answer"
        return [field, *super().buttons()]

    def _type(self, text: str) -> None:
        self.answer = text
