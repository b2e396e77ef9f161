"""A rules file or replay dropped on the window, or on the macOS app."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.files.problems import FileError
from game.files.replays.replay import is_replay, read_replay
from game.session.playback import Playback
from game.ui.destinations import Watch
from game.ui.language import _
from game.ui.running.leaving import confirm_replacing, unfinished_match
from game.ui.screens.bad_file import BadFile
from game.ui.screens.interfaces import Window
from game.ui.sharing.offering import offer_file


def open_dropped(window: Window, paths: Sequence[Path]) -> None:
    """A match in progress ends only if the file is good and the player agrees."""
    if len(paths) != 1:
        window.toast(_("Drop one file: a rules file or a replay."))
    elif unfinished_match(window):
        _open_over_a_match(window, paths[0])
    elif is_replay(paths[0]):
        window.go(Watch(paths[0]))
    else:
        window.screens.pop_to_root()
        try:
            offer_file(window, paths[0])
        except FileError as error:
            window.screens.push(BadFile(window, error, partial(open_dropped, window, paths)))


def _open_over_a_match(window: Window, path: Path) -> None:
    try:
        if is_replay(path):
            Playback(read_replay(path, salvage=True), salvage=True)
            confirm_replacing(
                window,
                path.name,
                ("open_the_file", _("Open the file"), partial(window.go, Watch(path))),
            )
        else:
            offer_file(window, path)
    except FileError as error:
        cause = error.problems[0].cause
        window.toast(_("{file} cannot be opened: {cause}.", file=path.name, cause=cause))
