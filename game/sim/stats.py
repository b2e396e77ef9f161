"""Each player's shots, hits, kills and deaths in a round, counted from the round's events."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple, Self

from game.sim.match import Event
from game.sim.series import Joined, Series


class Tally(NamedTuple):
    """One player's counts. The fields are the values of `Counted`."""

    shots: int = 0
    """Arrows shot, abilities used and the like."""
    hits: int = 0
    """Times that an enemy was struck, shielded or not."""
    kills: int = 0
    deaths: int = 0

    @property
    def aim(self) -> float:
        """Hits per shot. It is capped at 1, since one shot may hit several enemies."""
        return min(1, self.hits / self.shots) if self.shots else 0


class RoundStats:
    """A `Tally` for each seat. Give it confirmed events only: a predicted move may never happen."""

    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        """Who played from each seat. Leaving does not remove a name."""
        self.complete = True
        """False if `follow` missed part of the round, as it does for someone who joins late."""
        self._tallies: dict[int, Tally] = {}
        self._round, self._tick = -1, 0

    def __getitem__(self, seat: int) -> Tally:
        return self._tallies.get(seat, Tally())

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, Joined):
                self.names[event.seat] = event.name
                self._tallies.pop(event.seat, None)
            for seat, counted in event.counts():
                tally = self[seat]
                self._tallies[seat] = tally._replace(**{counted: getattr(tally, counted) + 1})

    def follow(self, series: Series, events: Iterable[Event]) -> None:
        """Call after each tick. It starts afresh with each round, and stops at its result."""
        match = series.match
        is_new = series.rounds != self._round
        if is_new:
            self.names, self._tallies, self.complete = {}, {}, True
            self._round, self._tick = series.rounds, 0
        skipped = match.tick > self._tick + 1
        self.complete &= not skipped
        self._tick = match.tick
        if series.since_result:
            return
        if is_new or skipped:
            self.names |= {number: seat.name for number, seat in series.seated()}
        self.add(events)

    def copy(self) -> Self:
        clone = copy(self)
        clone.names, clone._tallies = self.names.copy(), self._tallies.copy()
        return clone
