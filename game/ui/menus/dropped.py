"""A rules file or replay dropped on the window, or on the macOS app."""

from collections.abc import Sequence
from pathlib import Path

from game.files.problems import FileError
from game.files.replay import is_replay, read_replay
from game.files.rules_file import load_rules
from game.session.online import OnlineSession
from game.session.playback import Playback
from game.session.session import Session
from game.ui.draw.canvas import Canvas
from game.ui.interfaces import Window
from game.ui.match.controller import MatchController
from game.ui.match.pause import Pause
from game.ui.match.starting import play_file
from game.ui.menus.notice import draw_notice, notice_box
from game.ui.replays.replay_viewer import watch
from game.ui.widgets import Button
from game.ui.widgets.dialog import button_row


def open_dropped(window: Window, paths: Sequence[Path]) -> None:
    """A match in progress ends only if the file is good and the player agrees."""
    if len(paths) != 1:
        window.toast("Drop one file: a rules file or a replay.")
        return
    path, controller = paths[0], window.runner
    if not isinstance(controller, MatchController) or _is_finished(controller.session):
        _open(window, path)
    elif cause := _fault_in(path):
        window.toast(f"{path.name} cannot be opened: {cause}.")
    else:
        window.show(AskToLeave(controller, path))


class AskToLeave(Pause):
    title = "Leave this match?"

    def __init__(self, sitting: MatchController, path: Path) -> None:
        super().__init__(sitting)
        self._path = path
        session = sitting.session
        if not isinstance(session, OnlineSession):
            effect = "ends this match"
        elif session.server:
            effect = "ends this match for everyone"
        else:
            effect = "takes you out of this match"
        self._text = f"Opening {path.name} {effect}."

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, notice_box(canvas, self._text), self.title, self._text)

    def buttons(self) -> Sequence[Button]:
        return button_row(
            notice_box(self.canvas, self._text),
            [("Stay", self.back), ("Open the file", lambda: _open(self.window, self._path))],
        )


def _is_finished(session: Session) -> bool:
    return session.pausable and session.series.match.result is not None


def _fault_in(path: Path) -> str:
    try:
        if is_replay(path):
            Playback(read_replay(path, salvage=True), salvage=True)
        else:
            load_rules(path, None)
    except FileError as error:
        return error.problems[0].cause
    return ""


def _open(window: Window, path: Path) -> None:
    window.keep(None)
    if is_replay(path):
        watch(window, path, window.show_main_menu)
    else:
        play_file(window, None, path)
