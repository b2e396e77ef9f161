"""Playing a replay back: through its checksums, or on screen with pause, speeds and seeking."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from copy import copy
from typing import NamedTuple, Self

from game.files.problems import FileError, Problem
from game.files.replays.replay import Replay
from game.session.session import Session
from game.sim.challenge.attempt import MOST_STARS
from game.sim.frame import Order
from game.sim.match import Death, Event
from game.sim.series import Joined, RoundEnded, Series
from game.sim.snapshot import checksum
from game.sim.ticks import in_seconds
from game.text import message, plural_message

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_KEYFRAME_EVERY = 100
_MISMATCH = message("from there it no longer plays as it was recorded")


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
        return message("the file is damaged there")
    return message("the file was cut short there") if replay.is_cut else ""


def verdict(series: Series) -> str:
    """A result that naming a winner or a draw would not describe, in a few words. Else empty."""
    if not (result := series.match.result):
        return ""
    if series.attempt:
        stars = plural_message(
            "{stars} of {count} star", "{stars} of {count} stars", MOST_STARS, stars=series.stars
        )
        return stars if series.stars else message("Challenge failed")
    return message("Lost to the bots") if result.is_draw and result.ending == "humans_dead" else ""


class Outcome(NamedTuple):
    ticks: int
    players: tuple[str, ...]
    """Everyone who had a seat before the result, in the order that they came."""
    is_finished: bool
    winner: str | None
    fault: str
    """Why it stops before the round did, or empty."""
    verdict: str = ""
    """If not empty, it is shown in place of the winner."""


def find_outcome(replay: Replay) -> Generator[None, None, Outcome]:
    """Play it through, yielding after each segment so that a caller can spread out the work."""
    players = _names(replay.start)
    winner: str | None = None

    def notice(event: Event, _tick: int, series: Series) -> None:
        nonlocal players, winner
        if isinstance(event, Joined) and not series.match.result:
            players |= _names(series)
        elif isinstance(event, RoundEnded) and (number := event.result.winner) is not None:
            winner = seat.name if (seat := series.seats[number]) else f"{number + 1}P"
        elif isinstance(event, RoundEnded) and event.result.team:
            winners = series.winners()
            winner = " & ".join(seat.name for number, seat in series.seated() if number in winners)

    outcome = Outcome(0, tuple(players.elements()), False, None, fault_in(replay))
    try:
        for _, ticks, series in _verified_segments(replay, notice):
            finished = series.match.result is not None
            fault = "" if finished else outcome.fault
            outcome = Outcome(
                ticks, tuple(players.elements()), finished, winner, fault, verdict(series)
            )
            yield
    except MismatchError:
        return outcome._replace(fault=_MISMATCH)
    return outcome


def _names(series: Series) -> Counter[str]:
    return Counter(seat.name for _, seat in series.seated())


def _verified_segments(
    replay: Replay, notice: Callable[[Event, int, Series], None] = lambda *_: None
) -> Iterator[tuple[list[Series], int, Series]]:
    """For each segment that verifies: its keyframes, the ticks so far, and the live series.

    `notice` is given each event, with the ticks so far and the series after it.
    """
    series, ticks = replay.start.copy(), 0
    for frames, expected in replay.segments:
        keyframes = []
        for frame in frames:
            if not ticks % _KEYFRAME_EVERY:
                keyframes.append(series.copy())
            ticks += 1
            for event in series.step(frame):
                notice(event, ticks, series)
            # A file holds one round, so a crafted one cannot make this generate many arenas.
            if series.rounds != replay.start.rounds:
                raise _mismatch(replay, ticks)
        if checksum(series) != expected:
            raise _mismatch(replay, ticks)
        yield keyframes, ticks, series


def _mismatch(replay: Replay, ticks: int) -> MismatchError:
    cause = message(
        "by {seconds:g} s this replay no longer plays as it was recorded", seconds=in_seconds(ticks)
    )
    return MismatchError([Problem(replay.path, None, "", "", cause)])


class Kill(NamedTuple):
    tick: int
    """The first position at which it has happened."""
    victim: int


class Playback(Session):
    """Plays a replay. It keeps a copy of the series every hundred ticks, to seek from."""

    def __init__(self, replay: Replay, *, salvage: bool = False) -> None:
        """Raises FileError. With `salvage`, it ends at the last checksum that matches, if any."""
        self._keyframes: list[Series] = []
        self.length = 0
        self.fault = fault_in(replay)
        """Why it stops before the round did, or empty."""
        self.kills: list[Kill] = []
        self._counted: list[tuple[int, Event]] = []
        try:
            for found, ticks, series in _verified_segments(replay, self._note):
                self._keyframes += found
                self.length = ticks
                if series.match.result:
                    self.fault = ""
        except MismatchError:
            if not (salvage and self.length):
                raise
            self.fault = _MISMATCH
            self.kills = [kill for kill in self.kills if kill.tick <= self.length]
        self._keyframes = self._keyframes or [replay.start]
        self._frames = [frame for segment in replay.segments for frame in segment.frames]
        self.speed: float = 1
        self.paused = False
        self.seek(0)

    def fork(self, tick: int) -> Self:
        """Another playback of the same replay, playing from this tick at normal speed."""
        twin = copy(self)
        twin.speed, twin.paused = 1, False
        twin.seek(tick)
        return twin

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

    def past_events(self) -> list[Event]:
        return [event for tick, event in self._counted if tick <= self.position]

    def _note(self, event: Event, tick: int, _series: Series) -> None:
        if event.counts():
            self._counted.append((tick, event))
        if isinstance(event, Death):
            self.kills.append(Kill(tick, event.seat))
