"""What a host keeps about one client."""

from collections import deque
from dataclasses import dataclass, field
from math import ceil
from statistics import median_low

from game.net.authentication import Address
from game.net.channel import Channel
from game.net.input_queue import LATEST, MOST_AHEAD, InputQueue
from game.net.time_sync import NETWORK_MARGIN
from game.net.wire import (
    MAX_ORDERS,
    NOT_HEARD,
    TAG_BYTES,
    Chunk,
    Inputs,
    Post,
    Want,
    clock_of,
    seconds_since,
)
from game.sim.frame import ACTION, DIRECTION_BITS, SECOND, Order
from game.sim.ticks import TICK_SECONDS

LOCAL_ADDRESS = ("local", 0)
"""The address of a host's own players, whose datagrams never leave the process."""

_CHUNKS_A_TICK = 8
_PROBE_EVERY = 2.0
_SPARE_LAG = 1
"""Ticks of lag allowed beyond what the round trip explains, for a frame that was lost."""
_KEYS = DIRECTION_BITS | ACTION | SECOND


@dataclass
class Guest:
    """One connected client: its seat, its queued inputs and orders, and its snapshot transfer."""

    token: bytes
    address: Address
    name: str
    watching: bool
    heard_at: float
    seat: int | None = None
    """None for a watcher, and until the tick in which a player is seated."""
    next_tick: int | None = None
    """The first frame that it has not acknowledged. None until its snapshot is made."""

    backlog: InputQueue = field(default_factory=InputQueue)
    heard_stamp: int = -1
    early_ms: int = NOT_HEARD
    orders: deque[Order] = field(default_factory=deque)
    orders_done: int = 0

    request: int = 0
    chunks: list[bytes] = field(default_factory=list)
    snapshot_at: float = float("-inf")
    asking: bool = True
    """Whether it has asked for chunks since the last were sent."""
    _held: int = 0
    _next_chunk: int = 0

    device: bytes = b""
    benched: bool = False
    """Whether it wants a seat but is to watch for now."""
    is_replaced: bool = False
    """Whether a newer connection of the same person has its place. It is dropped next tick."""
    told_seat: int | None = None
    """The seat that its latest snapshot names."""
    epoch: int = 0
    """Of its latest snapshot."""
    pushed: bool = False
    """Whether it has yet to acknowledge a snapshot that it did not ask for."""
    touches: int = 0
    """Counts its changes of input and its orders."""
    channel: Channel = field(default_factory=Channel)
    _last_input: int = 0
    _round_trips: deque[float] = field(default_factory=lambda: deque(maxlen=5))
    _seen: deque[tuple[int, int]] = field(
        default_factory=lambda: deque(maxlen=MOST_AHEAD + LATEST + 1)
    )
    """For each queued input, its stamp and the last frame that the client had when it made it."""
    _probe_at: float = float("-inf")
    _owes_acknowledgement: bool = False

    @property
    def tag(self) -> bytes:
        return self.token[:TAG_BYTES]

    @property
    def round_trip(self) -> float:
        """In seconds, as the host measures it. 0 until it has."""
        return median_low(self._round_trips) if self._round_trips else 0.0

    def lag(self, tick: int) -> int:
        """That of the input just taken for this tick, as far as the round trip explains it."""
        while self._seen and self._seen[0][0] < self.backlog.played_stamp:
            self._seen.popleft()
        claimed = tick - self._seen[0][1] if self._seen else 0
        most = ceil((self.round_trip + NETWORK_MARGIN) / TICK_SECONDS) + _SPARE_LAG
        return max(1, min(claimed, most))

    def hear_inputs(self, message: Inputs, tick: int, seconds_to_tick: float) -> None:
        """Queue the new inputs and orders. `tick` is the next that the host will run."""
        if message.request != self.request or self.next_tick is None:
            self.asking |= self.pushed
            return
        self.chunks, self.pushed = [], False
        self.next_tick = min(max(self.next_tick, message.next_tick), tick)
        for number, order in enumerate(message.orders, message.first_order):
            if number == self.orders_done + len(self.orders) and len(self.orders) < MAX_ORDERS:
                self.orders.append(order)
                self.touches += 1
        if self.seat is None:
            return
        # A client sends as soon as it has sampled, so `next_tick` tells what it saw at its newest
        # input. Older ones are taken to have been as far ahead.
        lead = message.first_stamp + len(message.inputs) - message.next_tick
        for stamp, held in enumerate(message.inputs, message.first_stamp):
            if self.heard_stamp < stamp <= tick + MOST_AHEAD:
                self.backlog.waiting.append((stamp, held & _KEYS))
                self._seen.append((stamp, stamp - lead))
                self.heard_stamp = stamp
                early = (stamp - tick) * TICK_SECONDS + seconds_to_tick
                self.early_ms = max(NOT_HEARD + 1, round(early * 1000))
                self.touches += held != self._last_input
                self._last_input = held

    def hear_want(self, message: Want) -> None:
        if message.request > self.request:
            self.request, self.next_tick, self.chunks = message.request, None, []
        if message.request == self.request:
            self._held, self.pushed = int.from_bytes(message.held, "little"), False
        self.asking |= self.pushed or message.request == self.request

    def hear_post(self, post: Post, now: float) -> None:
        self.channel.hear(post)
        self._owes_acknowledgement |= bool(post.data)
        if post.clock:
            self._round_trips.append(seconds_since(post.clock, now))

    def next_post(self, now: float) -> Post | None:
        """This tick's, if there is anything to send or acknowledge, or it is time for a probe."""
        is_probe = now >= self._probe_at or not self._round_trips
        if not (self.channel.backlog or self._owes_acknowledgement or is_probe):
            return None
        self._owes_acknowledgement, self._probe_at = False, now + _PROBE_EVERY
        return self.channel.post(self.tag, clock_of(now))

    def offer(self, chunks: list[bytes], tick: int, epoch: int) -> None:
        """Start the transfer of a snapshot that was made before this tick."""
        if self.next_tick is not None:
            # It did not ask for this one. A new request number tells it to start over.
            self.request, self.pushed, self.asking = self.request + 1, True, True
            self._held = self._next_chunk = 0
        self.chunks, self.next_tick, self.told_seat, self.epoch = chunks, tick, self.seat, epoch

    def next_chunks(self) -> list[Chunk]:
        """The next few that it lacks, round-robin, so that those still in flight come last."""
        count = len(self.chunks)
        if not (self.asking and count):
            return []
        turn = (index % count for index in range(self._next_chunk, self._next_chunk + count))
        lacking = [index for index in turn if not self._held >> index & 1][:_CHUNKS_A_TICK]
        self.asking, self._next_chunk = False, max(lacking[-1:], default=0) + 1
        return [
            Chunk(
                self.tag, self.request, self.told_seat, index, count, self.chunks[index], self.epoch
            )
            for index in lacking
        ]
