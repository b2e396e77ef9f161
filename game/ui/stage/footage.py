"""The last moments of a round, kept so that they can be shown again."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.session.session import Session
from game.sim.frame import Order
from game.sim.match import Event
from game.sim.series import Series
from game.sim.ticks import TICK_SECONDS, TICKS_PER_SECOND


class Take(NamedTuple):
    series: Series
    events: list[Event]
    """Those that led to it."""


class Footage:
    """It keeps the series that it is given, so each must be a copy, as a party's are."""

    def __init__(self) -> None:
        self.takes: deque[Take] = deque(maxlen=TICKS_PER_SECOND)
        """Oldest first. None follows the first that has a result."""

    def keep(self, series: Series, events: Sequence[Event]) -> None:
        last = self.takes[-1] if self.takes else None
        if last and last.series.tick == series.tick:
            last.events.extend(events)
        elif not (last and last.series.match.result):
            self.takes.append(Take(series, list(events)))
        elif series.since_result <= last.series.since_result + 1:
            # An open party's events can reach the window a frame after their state.
            last.events.extend(events)


class Rerun(Session):
    """Plays footage from so many seconds before its end, and then stays on its last state."""

    def __init__(self, takes: Sequence[Take], seconds: float) -> None:
        self._now = takes[-1].series.tick - seconds / TICK_SECONDS
        past = [take for take in takes if take.series.tick <= self._now] or takes[:1]
        self.series = past[-1].series
        self._coming = deque(takes[len(past) :])

    def advance(self, seconds: float) -> list[Event]:
        self._now += seconds / TICK_SECONDS
        events = []
        while self._coming and self._coming[0].series.tick <= self._now:
            self.series, happened = self._coming.popleft()
            events += happened
        self.fraction = min(1, max(0, self._now - self.series.tick))
        return events

    def order(self, order: Order) -> None:
        pass

    def close(self) -> None:
        pass
