"""A rules file or replay dropped on the window, or on the macOS app."""

from collections.abc import Sequence
from pathlib import Path

from game.files.problems import FileError
from game.files.replay import is_replay, read_replay
from game.files.rules_file import load_rules
from game.session.kind import has_party
from game.session.playback import Playback
from game.session.session import Session
from game.ui.interfaces import Window
from game.ui.match.controller import MatchController
from game.ui.match.starting import play_file
from game.ui.party.confirmations import guests_of
from game.ui.party.overlay import Confirm
from game.ui.replays.replay_viewer import watch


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
        _ask_to_leave(controller, path)


def _ask_to_leave(controller: MatchController, path: Path) -> None:
    session = controller.session
    what = "party" if controller.screen.is_lobby else "match"
    if guests_of(session):
        effect = f"ends this {what} for everyone"
    elif has_party(session) and session.server is None:
        effect = f"takes you out of this {what}"
    else:
        effect = f"ends this {what}"
    window, text = controller.window, f"Opening {path.name} {effect}."
    entry = "Open the file", lambda: _open(window, path)
    window.show(Confirm(controller, f"Leave this {what}?", text, entry))


def _is_finished(session: Session) -> bool:
    """A party has its seats, and perhaps a cup, to lose even when a round is over."""
    return not has_party(session) and session.series.match.result is not None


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
