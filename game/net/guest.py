"""What a host keeps about one client."""

from collections import deque
from dataclasses import dataclass, field

from game.net.authentication import Address
from game.net.input_queue import MOST_AHEAD, InputQueue
from game.net.wire import MAX_ORDERS, NOT_HEARD, TAG_BYTES, Chunk, Inputs, Want
from game.sim.frame import ACTION, DIRECTION_BITS, SECOND, Order
from game.sim.ticks import TICK_SECONDS

_CHUNKS_A_TICK = 8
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

    @property
    def tag(self) -> bytes:
        return self.token[:TAG_BYTES]

    def hear_inputs(self, message: Inputs, tick: int, seconds_to_tick: float) -> None:
        """Queue the new inputs and orders. `tick` is the next that the host will run."""
        if message.request != self.request or self.next_tick is None:
            return
        self.chunks = []
        self.next_tick = min(max(self.next_tick, message.next_tick), tick)
        if self.seat is None:
            return
        for stamp, held in enumerate(message.inputs, message.first_stamp):
            if self.heard_stamp < stamp <= tick + MOST_AHEAD:
                self.backlog.waiting.append((stamp, held & _KEYS))
                self.heard_stamp = stamp
                early = (stamp - tick) * TICK_SECONDS + seconds_to_tick
                self.early_ms = max(NOT_HEARD + 1, round(early * 1000))
        for number, order in enumerate(message.orders, message.first_order):
            if number == self.orders_done + len(self.orders) and len(self.orders) < MAX_ORDERS:
                self.orders.append(order)

    def hear_want(self, message: Want) -> None:
        if message.request > self.request:
            self.request, self.next_tick, self.chunks = message.request, None, []
        if message.request == self.request:
            self.asking, self._held = True, int.from_bytes(message.held, "little")

    def next_chunks(self) -> list[Chunk]:
        """The next few that it lacks, round-robin, so that those still in flight come last."""
        count = len(self.chunks)
        if not (self.asking and count):
            return []
        turn = (index % count for index in range(self._next_chunk, self._next_chunk + count))
        lacking = [index for index in turn if not self._held >> index & 1][:_CHUNKS_A_TICK]
        self.asking, self._next_chunk = False, max(lacking[-1:], default=0) + 1
        return [
            Chunk(self.tag, self.request, self.seat, index, count, self.chunks[index])
            for index in lacking
        ]
