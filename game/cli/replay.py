"""`gridbrawl replay`: watch a replay, or play it through against its checksums."""

from argparse import Namespace
from pathlib import Path

from game.cli.terminal import FAILED, FINE, complain
from game.cli.window import watch_in_window
from game.files.problems import printable
from game.files.replay import read_replay
from game.session.playback import MismatchError, play_through
from game.sim.ticks import in_seconds


def run(arguments: Namespace) -> int:
    return verify(arguments.file) if arguments.verify else watch(arguments.file)


def watch(path: Path) -> int:
    # Read here first, so that a bad file opens no window.
    read_replay(path, salvage=True)
    return watch_in_window(path)


def verify(path: Path) -> int:
    replay = read_replay(path)
    try:
        match = play_through(replay)[-1].match
    except MismatchError as error:
        complain(error)
        return FAILED
    if match.result is None:
        cut = f"The file is cut short there, at {in_seconds(replay.ticks):g} s."
        outcome = cut if replay.is_cut else "It ends with no result."
    elif match.result.winner is not None:
        outcome = f"Player {match.result.winner + 1} wins."
    else:
        outcome = "A draw." if match.result.is_draw else f"Team {match.result.team} wins."
    played = f"{in_seconds(replay.ticks):g} s of {replay.start.rules.name}"
    print(
        printable(f"{path}: {played}, and all {len(replay.stretches)} checksums match. {outcome}")
    )
    return FINE
