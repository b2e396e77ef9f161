"""Playing a replay back: through its checksums, or on screen with pause, speeds and seeking."""

from collections.abc import Iterator

from game.files.problems import FileError, Problem
from game.files.replay import Replay
from game.session.session import Session
from game.sim.frame import Order
from game.sim.match import Event
from game.sim.series import Series
from game.sim.snapshot import checksum
from game.sim.ticks import in_seconds

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_KEYFRAME_EVERY = 100


class MismatchError(FileError):
    """The file is whole, but the match does not go as it did when it was recorded."""


def play_through(replay: Replay) -> list[Series]:
    """The series at every hundredth tick, and at the end. Raises FileError."""
    keyframes, end = [], replay.start.copy()
    for found, _, series in _verified_segments(replay):
        keyframes += found
        end = series
    return [*keyframes, end]


def fault_in(replay: Replay) -> str:
    """Why the file holds less than was played, or empty."""
    if replay.is_damaged:
        return "the file is damaged there"
    return "the file was cut short there" if replay.is_cut else ""


def _verified_segments(replay: Replay) -> Iterator[tuple[list[Series], int, Series]]:
    """For each segment that verifies: its keyframes, the ticks so far, and the live series."""
    series, ticks = replay.start.copy(), 0
    for frames, expected in replay.stretches:
        keyframes = []
        for frame in frames:
            if not ticks % _KEYFRAME_EVERY:
                keyframes.append(series.copy())
            series.step(frame)
            ticks += 1
            # A file holds one round, so a crafted one cannot make this generate many arenas.
            if series.rounds != replay.start.rounds:
                raise _mismatch(replay, ticks)
        if checksum(series) != expected:
            raise _mismatch(replay, ticks)
        yield keyframes, ticks, series


def _mismatch(replay: Replay, ticks: int) -> MismatchError:
    cause = f"by {in_seconds(ticks):g} s this replay no longer plays as it was recorded"
    return MismatchError([Problem(replay.path, None, "", "", cause)])


class Playback(Session):
    """Plays a replay. It keeps a copy of the series every hundred ticks, to seek from."""

    def __init__(self, replay: Replay, *, salvage: bool = False) -> None:
        """Raises FileError. With `salvage`, it ends at the last checksum that matches, if any."""
        self._keyframes: list[Series] = []
        self.length = 0
        self.fault = fault_in(replay)
        """Why it stops before the round did, or empty."""
        try:
            for found, ticks, series in _verified_segments(replay):
                self._keyframes += found
                self.length = ticks
                if series.match.result:
                    self.fault = ""
        except MismatchError:
            if not (salvage and self.length):
                raise
            self.fault = "from there it no longer plays as it was recorded"
        self._keyframes = self._keyframes or [replay.start]
        self._frames = [frame for segment in replay.stretches for frame in segment.frames]
        self.speed: float = 1
        self.paused = False
        self.seek(0)

    def seek(self, tick: int) -> None:
        self.position = tick = max(0, min(tick, self.length))
        index = min(tick // _KEYFRAME_EVERY, len(self._keyframes) - 1)
        self.series, self.fraction = self._keyframes[index].copy(), 0
        for frame in self._frames[index * _KEYFRAME_EVERY : tick]:
            self.series.step(frame)

    def advance(self, seconds: float) -> list[Event]:
        if self.paused or self.position == self.length:
            return []
        start = self.position
        self.position = min(self.length, start + self.ticks_due(seconds, self.speed))
        return [
            event
            for frame in self._frames[start : self.position]
            for event in self.series.step(frame)
        ]

    def order(self, order: Order) -> None:
        """A replay takes no orders."""

    def close(self) -> None:
        self.paused = True
