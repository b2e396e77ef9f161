"""`gridbrawl replay`: watch a replay, or play it through against its checksums."""

from argparse import Namespace
from pathlib import Path

from game.cli.console.terminal import FAILED, FINE, print_error
from game.cli.window import watch_in_window
from game.files.problems import printable
from game.files.replays.replay import Replay, read_replay
from game.files.rules.challenges import list_challenges
from game.session.playback import MismatchError, play_through, verdict
from game.session.proof import challenge_of, doubt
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
        series = play_through(replay)[-1]
    except MismatchError as error:
        print_error(error)
        return FAILED
    match = series.match
    if match.result is None:
        cut = f"The file is cut short there, at {in_seconds(replay.ticks):g} s."
        outcome = cut if replay.is_cut else "It ends with no result."
    elif series.attempt:
        outcome = f"{verdict(series)}.{_proof_note(replay) if series.stars else ''}"
    elif words := verdict(series):
        outcome = f"{words}."
    elif match.result.winner is not None:
        outcome = f"Player {match.result.winner + 1} wins."
    else:
        outcome = "A draw." if match.result.is_draw else f"Team {match.result.team} wins."
    played = f"{in_seconds(replay.ticks):g} s of {replay.start.rules.name}"
    print(printable(f"{path}: {played}, and all {len(replay.segments)} checksums match. {outcome}"))
    return FINE


def _proof_note(replay: Replay) -> str:
    if cause := doubt(replay):
        return f" That is not proof: {cause}."
    if file := challenge_of(replay, list_challenges()):
        return f" It is a true run of {file.path.name}."
    return " It is a true run, but of no challenge that is listed here."
