"""The Replays screen."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files import replay_store
from game.files.problems import FileError
from game.files.replay import read_replay
from game.session.playback import fault_in
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.games import GAMES
from game.ui.interfaces import Window
from game.ui.match.replay_viewer import watch
from game.ui.match.stage import clock_face
from game.ui.menus.backdrop import MenuScreen
from game.ui.theme import INK, MUTED, PLAYERS
from game.ui.widgets import Button, Hint
from game.ui.widgets.dialog import button_row, dialog_box, draw_dialog

_ON_A_PAGE = 7


class _Summary(NamedTuple):
    figure: str
    title: str
    details: str
    length: str = ""
    date: str = ""


def _summarise(path: Path) -> _Summary:
    try:
        replay = read_replay(path, salvage=True)
    except FileError as error:
        return _Summary("", path.name, error.problems[0].cause)
    label, fault = replay.label, fault_in(replay)
    length = clock_face(round(replay.ticks / TICKS_PER_SECOND))
    return _Summary(
        f"{GAMES[replay.start.rules.mode].icon}-down",
        label.rules_name if label.file_name == path.name else path.stem,
        f"Stops at {length}: {fault}" if fault else ", ".join(label.players),
        length,
        time.strftime("%Y-%m-%d %H:%M", time.localtime(label.recorded_at)),
    )


@dataclass
class _Row(Button):
    summary: _Summary

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box, summary = self.draw_plate(canvas, focused=focused), self.box, self.summary
        faint = INK if focused else MUTED
        if summary.figure:
            canvas.image(summary.figure, box.x + 28, box.cy - 1, 40, tint=PLAYERS[0])
        else:
            canvas.image("cross", box.x + 28, box.cy - 1, 26)
        canvas.text(summary.title, box.x + 56, box.y + 15, 16, colour, room=box.w - 200)
        canvas.text(summary.details, box.x + 56, box.y + 33, 13, faint, room=box.w - 200)
        canvas.text(summary.length, box.right - 16, box.y + 15, 16, colour, align="right")
        canvas.text(summary.date, box.right - 16, box.y + 33, 13, faint, align="right")


class ReplayList(MenuScreen):
    title = "Replays"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._paths = replay_store.replays()
        self._pages = max(1, -(-len(self._paths) // _ON_A_PAGE))
        self._page = 0
        self._turn(0)

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, self.title)
        if not self._paths:
            canvas.text(
                "Nothing yet. Every match that you play is recorded.",
                box.cx,
                box.y + 96,
                align="centre",
            )
        if self._pages > 1:
            canvas.text(
                f"Page {self._page + 1} of {self._pages}",
                box.right - 28,
                box.y + 44,
                13,
                MUTED,
                align="right",
            )
        advice = f"Your newest {replay_store.KEPT} are kept. Rename a file to keep it for good."
        canvas.text(advice, box.cx, box.bottom - 104, 13, MUTED, align="centre")
        folder = str(replay_store.folder())
        canvas.text(
            folder,
            box.cx,
            box.bottom - 85,
            13,
            MUTED,
            face=Face.CODE,
            align="centre",
            room=box.w - 40,
        )

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        places = Box(box.x + 24, box.y + 74, box.w - 48, 49).stacked(_ON_A_PAGE, 5)
        rows = [
            _Row(
                place,
                "",
                partial(watch, self.window, path, lambda: self.window.show(self)),
                summary,
            )
            for place, (path, summary) in zip(places, self._shown.items(), strict=False)
        ]
        return [*rows, *button_row(box, [("Back", self.back)])]

    def hints(self) -> Sequence[Hint]:
        pages = [
            Hint("Left", "Newer", lambda: self._turn(-1)),
            Hint("Right", "Older", lambda: self._turn(1)),
        ]
        return [
            Hint("Up Down", "Move"),
            *(pages if self._pages > 1 else []),
            Hint("Enter", "Watch"),
            super().hints()[-1],
        ]

    def press(self, signal: Signal) -> None:
        if by := (signal.command == "right") - (signal.command == "left"):
            self._turn(by)
        else:
            super().press(signal)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: int, scroll_y: int) -> None:
        self._turn((scroll_y < 0) - (scroll_y > 0))

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))
        paths = self._paths[self._page * _ON_A_PAGE :][:_ON_A_PAGE]
        self._shown = {path: _summarise(path) for path in paths}
        self.focus = min(self.focus, max(0, len(paths) - 1))

    def _box(self) -> Box:
        rows = min(_ON_A_PAGE, max(1, len(self._paths)))
        return dialog_box(self.canvas, 760, 194 + 54 * rows)
