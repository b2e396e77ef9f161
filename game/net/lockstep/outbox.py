"""A client's inputs and orders, kept until the host has acknowledged and played them."""

from collections import deque
from collections.abc import Callable
from itertools import islice
from math import ceil
from typing import NamedTuple

from game.net.lockstep.input_queue import LATEST, MOST_AHEAD
from game.net.lockstep.time_sync import TimeSync
from game.net.lockstep.wire import MAX_INPUTS, MAX_ORDERS, NOT_HEARD, Frames, Inputs
from game.sim.frame import Order

_MOST_ORDERS = 16


class Sample(NamedTuple):
    """One tick's packed inputs, with the tick that they are meant for and when they were read."""

    stamp: int
    held: int
    taken_at: float


class Outbox:
    """Holds inputs for resending until they are acknowledged, and for prediction until played."""

    def __init__(self) -> None:
        self.time_sync = TimeSync()
        self.unplayed: deque[Sample] = deque(maxlen=MOST_AHEAD)
        self.orders: deque[Order] = deque()
        self._unacknowledged: deque[Sample] = deque(maxlen=MAX_INPUTS)
        self._orders_done = 0

    def order(self, order: Order) -> None:
        if len(self.orders) < _MOST_ORDERS:
            self.orders.append(order)

    def sample(self, keys: Callable[[], int], now: float) -> None:
        sample = Sample(self.time_sync.take(now), keys(), now)
        if self._unacknowledged and self._unacknowledged[-1].stamp + 1 != sample.stamp:
            self._unacknowledged.clear()
        self._unacknowledged.append(sample)
        self.unplayed.append(sample)

    def message(self, token: bytes, request: int, next_tick: int) -> Inputs:
        first = self._unacknowledged[0].stamp if self._unacknowledged else 0
        most = max((sample.held for sample in self._unacknowledged), default=0)
        players = max(1, ceil(most.bit_length() / 8))
        inputs = b"".join(one.held.to_bytes(players, "little") for one in self._unacknowledged)
        orders = tuple(islice(self.orders, MAX_ORDERS))
        return Inputs(token, request, next_tick, first, inputs, self._orders_done, orders, players)

    def acknowledge(self, news: Frames) -> list[Sample]:
        """Forget what the host has. Returns the inputs that these frames have played."""
        self.time_sync.margin = news.margin_ms / 1000
        if news.early_ms != NOT_HEARD:
            self._drop_acknowledged(news)
        if (done := (news.orders_done - self._orders_done) & 0xFF) <= len(self.orders):
            self._orders_done += done
            for _ in range(done):
                self.orders.popleft()
        last_tick = news.first_tick + len(news.frames) - 1
        last_played = last_tick - min(news.unplayed, LATEST)
        played = []
        while self.unplayed and self.unplayed[0].stamp <= last_played:
            played.append(self.unplayed.popleft())
        return played

    def _drop_acknowledged(self, news: Frames) -> None:
        for count, sample in enumerate(self._unacknowledged, 1):
            if sample.stamp & 0xFFFF == news.heard_stamp:
                self.time_sync.correct(sample.stamp, sample.taken_at, news.early_ms / 1000)
                for _ in range(count):
                    self._unacknowledged.popleft()
                return
