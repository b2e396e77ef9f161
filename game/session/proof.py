"""Whether a replay proves the stars that it ends with.

Its checksums show that the result follows from its start and its frames. This checks those two.
"""

from collections.abc import Iterable

from game.files.replays.replay import Replay
from game.files.rules.challenges import ChallengeFile, fingerprint
from game.runner import MatchRunner
from game.sim.challenge.starting import start_challenge
from game.sim.games import Rules
from game.sim.series import Series
from game.sim.snapshot import checksum


def challenge_of(replay: Replay, files: Iterable[ChallengeFile]) -> ChallengeFile | None:
    """The file whose rules, as they are now, the replay was played by."""
    wanted = fingerprint(replay.start.rules)
    for file in files:
        start = file.rules and _start_of(file.rules, replay.start)
        if start and fingerprint(start.rules) == wanted:
            return file
    return None


def doubt(replay: Replay) -> str:
    """Why it is not an honest try at the challenge in its own rules, or empty."""
    series = _start_of(replay.start.rules, replay.start)
    if not (series and series.attempt) or checksum(series) != checksum(replay.start):
        return "it does not start as its challenge does"
    people, runner = series.attempt.people, MatchRunner(series)
    for frame in (frame for segment in replay.segments for frame in segment.frames):
        recorded = frame.for_every_seat()[: len(series.seats)]
        played, _ = runner.step({seat: recorded[seat] for seat in people})
        if (played.inputs, played.orders) != (recorded, frame.orders):
            return "its bots do not play as this release's do"
    return ""


def _start_of(rules: Rules, recorded: Series) -> Series | None:
    """For the people of the recorded series."""
    people = [seat for _, seat in recorded.seated() if not seat.bot]
    try:
        return start_challenge(rules, [one.name for one in people], [one.look for one in people])
    except ValueError:
        return None
