"""What is wrong with a file, and a way to mend it."""

import sys
from collections.abc import Sequence
from pathlib import Path

from game.files.problems import FileError, Problem
from game.files.programs import open_in_editor
from game.text import message
from game.ui.controls.key_names import keys_caption
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _, ngettext
from game.ui.screens.interfaces import Window
from game.ui.screens.menu import MenuScreen
from game.ui.theme import DANGER, GOLD, MUTED, NIGHT
from game.ui.widgets import Button, Callback, Hint
from game.ui.widgets.dialog import button_row, dialog_box, draw_dialog

_SHOWN = 3
_CARD_HEIGHT = 104


def edit(window: Window, path: Path) -> None:
    if not open_in_editor(path):
        window.toast(_("No text editor would open. Open this file in one: {path}", path=path))


class BadFile(MenuScreen):
    id, title = "cannot_use_this_file", message("Cannot use this file")

    def __init__(self, window: Window, error: FileError, retry: Callback) -> None:
        super().__init__(window)
        self._problems, self._retry = error.problems, retry
        self._first = 0
        if sys.stderr:
            print(error, file=sys.stderr)

    def draw(self, canvas: Canvas) -> None:
        box, count = self._box(), len(self._problems)
        draw_dialog(
            canvas, box, ngettext("One thing to mend", "{count} things to mend", count), DANGER
        )
        path = Box(box.x + 24, box.y + 66, box.w - 48, 36)
        canvas.paragraph(
            str(self._problems[0].path), path, 13, MUTED, face=Face.CODE, align="centre"
        )
        cards = Box(path.x, box.y + 106, path.w, _CARD_HEIGHT).stacked(_SHOWN, 6)
        for card, problem in zip(cards, self._problems[self._first :], strict=False):
            _draw_problem(canvas, card, problem)
        if count > _SHOWN:
            first, last = self._first + 1, self._first + _SHOWN
            place = _("{first} to {last} of {count}", first=first, last=last, count=count)
            canvas.text(place, box.cx, cards[-1].bottom + 14, 13, MUTED, align="centre")

    def buttons(self) -> Sequence[Button]:
        mend = (
            "open_the_file",
            _("Open the file"),
            lambda: edit(self.window, Path(self._problems[0].path)),
        )
        return button_row(
            self._box(),
            [
                mend,
                ("try_again", _("Try again"), self._try_again),
                ("back", _("Back"), self.back),
            ],
        )

    def hints(self) -> Sequence[Hint]:
        scroll = (
            [Hint(keys_caption("UP", "DOWN"), _("More"))] if len(self._problems) > _SHOWN else []
        )
        return [*scroll, *super().hints()]

    def press(self, signal: Signal) -> None:
        self.scroll((signal.command == "down") - (signal.command == "up"))
        super().press(signal)

    def scroll(self, by: int) -> None:
        self._first = max(0, min(self._first + by, len(self._problems) - _SHOWN))

    def _try_again(self) -> None:
        self.close()
        self._retry()

    def _box(self) -> Box:
        return dialog_box(
            self.canvas, 860, 200 + min(_SHOWN, len(self._problems)) * (_CARD_HEIGHT + 6)
        )


def _draw_problem(canvas: Canvas, card: Box, problem: Problem) -> None:
    canvas.panel(card, NIGHT, radius=10)
    x = card.x + 16
    if problem.line:
        x += canvas.text(_("Line {line}", line=problem.line), x, card.y + 20, 16, DANGER) + 14
    x += canvas.text(problem.key, x, card.y + 20, 16, MUTED, room=300) + 14
    canvas.text(
        problem.text.strip(), x, card.y + 20, 16, GOLD, face=Face.CODE, room=card.right - x - 12
    )
    canvas.paragraph(problem.cause, Box(card.x + 16, card.y + 33, card.w - 32, 66))
