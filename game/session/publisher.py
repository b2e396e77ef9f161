"""Makes the copies of an online series, its events and its chat that the window reads."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.party.messages import ChatLine, PartyState
from game.session.player import Player
from game.session.recorder import Recorder
from game.sim.frame import Frame
from game.sim.games import Match
from game.sim.match import Event
from game.sim.series import RoundStarted, Series
from game.sim.stats import RoundStats


class Published(NamedTuple):
    series: Series
    epoch: int
    party: PartyState
    seats: dict[Player, int]
    predicted: dict[int, Match]
    """By seat."""
    pings: dict[int, int]
    confirmed_at: float
    stats: RoundStats


class Publisher:
    """The thread that runs the clients calls its methods. The window reads its attributes."""

    def __init__(self) -> None:
        self.latest: Published | None = None
        self.events: deque[tuple[int, Event]] = deque(maxlen=500)
        """Each with the epoch of its series."""
        self.lines: deque[ChatLine] = deque(maxlen=200)
        self.recorder = Recorder()
        self._stats = RoundStats()
        self._confirmed: list[tuple[int, Event]] = []
        self._confirmed_at = 0.0
        self._epoch = self._round = -1
        self._key: object = None

    def on_tick(
        self,
        players: Sequence[Player],
        series: Series,
        frame: Frame,
        events: list[Event],
        now: float,
    ) -> None:
        """The first of these players has confirmed a tick."""
        epoch = players[0].client.epoch
        is_new = epoch != self._epoch and series.rounds != self._round
        if is_new and self.latest and not series.waiting:
            events = [RoundStarted(), *events]
        self._epoch, self._round, self._confirmed_at = epoch, series.rounds, now
        self._stats.follow(series, events)
        for player in players:
            events = player.predictor.confirm(series.tick, player.client.seat, frame, events)
        self._confirmed += [(epoch, one) for one in events + self.recorder.note(series, frame)]

    def publish(self, players: Sequence[Player]) -> None:
        """The first of these players' series is the one that is shown."""
        first = players[0]
        self.lines += first.view.read()
        for player in players[1:]:
            player.view.read()
        series, epoch, party = first.client.series, first.client.epoch, first.view.matching()
        if series is None or party is None:
            del self._confirmed[:-100]
            return
        stamps = [one.client.outbox.pacer.stamp for one in players]
        if self._key == (key := (id(series), series.tick, stamps, party)):
            return
        self._key = key
        seats, predicted, moves = {}, {}, []
        for player in players:
            client = player.client
            if client.series and client.epoch == epoch and client.seat is not None:
                seats[player] = client.seat
                predicted[client.seat], own = player.predictor.look_ahead(
                    client.series, client.seat, client.outbox.unplayed
                )
                moves += [(epoch, move) for move in own]
        self.latest = Published(
            series.copy(),
            epoch,
            party,
            seats,
            predicted,
            first.view.pings,
            self._confirmed_at,
            self._stats.copy(),
        )
        self.events += self._confirmed + moves
        self._confirmed = []
