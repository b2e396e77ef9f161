"""Makes the copies of a party's series, and its events, that the window reads."""

import time
from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from game.net.lockstep import Sample, Seats
from game.party.messages import PartyState
from game.session.prediction import Predictor
from game.session.recorder import Recorder
from game.sim.frame import Frame
from game.sim.games import Match
from game.sim.match import Event
from game.sim.series import Series
from game.sim.stats import RoundStats


class Published(NamedTuple):
    series: Series
    party: PartyState
    seats: Seats
    predicted: Match
    confirmed_at: float
    stats: RoundStats


class Publisher:
    """The thread that runs the series calls its methods. The window reads its attributes."""

    def __init__(self) -> None:
        self.latest: Published | None = None
        self.events: deque[tuple[int, Event]] = deque(maxlen=500)
        """Each with the epoch of its series."""
        self.recorder = Recorder(background=True)
        self._predictor, self._stats = Predictor(), RoundStats()
        self._confirmed: deque[tuple[int, Event]] = deque(maxlen=500)
        self._confirmed_at = 0.0

    def confirm(self, epoch: int, series: Series, frame: Frame, events: list[Event]) -> None:
        """Call after each tick."""
        self._confirmed_at = time.perf_counter()
        self._stats.follow(series, events)
        events = self._predictor.confirm(series.tick, frame, events)
        self._confirmed += [(epoch, one) for one in events + self.recorder.note(series, frame)]

    def publish(
        self, series: Series, party: PartyState, seats: Seats, unplayed: Collection[Sample]
    ) -> None:
        series = series.copy()
        self.recorder.seats = [seat for seat in seats if seat is not None]
        predicted, moves = self._predictor.look_ahead(series, seats, unplayed)
        stats = self._stats.copy()
        self.latest = Published(series, party, seats, predicted, self._confirmed_at, stats)
        self.events += [*self._confirmed, *((party.epoch, move) for move in moves)]
        self._confirmed.clear()
