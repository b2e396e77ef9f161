"""`gridbrawl FILE`: what dropping a file on the executable does."""

import sys
from argparse import Namespace

from game.cli.console.terminal import BAD_INPUT, is_unread
from game.cli.play import play
from game.cli.replay import watch
from game.cli.window import open_window, watch_in_window
from game.files.places import is_frozen
from game.files.problems import FileError
from game.files.replays.replay import is_replay
from game.files.rules.loading import GameFileError
from game.sim.games import default_mode


def run(arguments: Namespace) -> int:
    path = arguments.file
    try:
        return watch(path) if is_replay(path) else play(None, path, None)
    except FileError as error:
        if not (is_frozen() and sys.platform != "linux" and is_unread()):
            raise
        # With no terminal, only the window can say what is wrong. It reads the file again.
        if is_replay(path):
            watch_in_window(path)
        else:
            open_window(error.mode if isinstance(error, GameFileError) else default_mode(), path)
        return BAD_INPUT
