"""Dialogs over a match or a lobby."""

from collections.abc import Sequence

from game.ui.draw.canvas import Canvas
from game.ui.match.screen import Controller
from game.ui.screen import Screen
from game.ui.widgets import Button
from game.ui.widgets.dialog import Entry, button_row, dim
from game.ui.widgets.message import draw_notice, notice_box


class Overlay(Screen):
    """A screen over a dimmed match or lobby, which goes back to the one that opened it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window)
        self.controller = controller
        shown = self.window.shown
        self._opener: Screen | None = None if shown is controller.screen else shown

    def banner(self) -> str:
        return self.controller.screen.banner()

    def draw_behind(self, canvas: Canvas) -> None:
        under = self.controller.screen
        if under.is_lobby:
            under.draw_inactive(canvas)
            dim(canvas, 0.75)
        else:
            under.draw_behind(canvas)
            dim(canvas)

    def back(self) -> None:
        self.window.show(self._opener or self.controller.screen)


class Confirm(Overlay):
    """Cancel has the focus, so that a second press of a key ends nothing."""

    def __init__(self, controller: Controller, title: str, text: str, entry: Entry) -> None:
        super().__init__(controller)
        self.title, self.text = title, text
        self._label, self._callback = entry

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, notice_box(canvas, self.text), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        entries = [("Cancel", self.back), (self._label, self._agree)]
        return button_row(notice_box(self.canvas, self.text), entries)

    def _agree(self) -> None:
        self.back()
        self._callback()
