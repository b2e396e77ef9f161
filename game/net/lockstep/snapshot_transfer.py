"""Sending a snapshot: it is compressed, split into chunks, and reassembled by the client."""

import zlib

from game.net.lockstep.wire import CHUNK_BYTES, MAX_CHUNKS, Chunk, Seats, Want, is_plain
from game.sim.series import Series
from game.sim.snapshot import MAX_SNAPSHOT, SnapshotError, restore, snapshot

_CHUNKS_A_TICK = 8


def split_snapshot(series: Series) -> list[bytes]:
    packed = zlib.compress(snapshot(series))
    return [packed[start : start + CHUNK_BYTES] for start in range(0, len(packed), CHUNK_BYTES)]


class SnapshotSender:
    """Sends one client the chunks that it lacks, a few each time that it asks."""

    def __init__(self) -> None:
        self.request = 0
        """Counts this client's snapshots. Both sides raise it to start another."""
        self.is_wanted = True
        """Whether the client waits for a snapshot that has not been made."""
        self.seats: Seats = ()
        """Those that the latest snapshot names."""
        self._chunks: list[bytes] = []
        self._epoch = self._held = self._next_chunk = 0
        self._is_asked = True
        self._is_pushed = False
        """Whether the client has yet to learn of a snapshot that it did not ask for."""

    def start(self, chunks: list[bytes], seats: Seats, epoch: int) -> None:
        if not self.is_wanted:
            self.request, self._is_pushed, self._is_asked = self.request + 1, True, True
            self._held = self._next_chunk = 0
        self._chunks, self.seats, self._epoch, self.is_wanted = chunks, seats, epoch, False

    def hear_hello(self) -> None:
        """A client repeats its Hello until the first chunk arrives."""
        self._is_asked = True

    def hear_want(self, want: Want) -> None:
        if want.request > self.request:
            self.request, self.is_wanted, self._chunks = want.request, True, []
        if want.request == self.request:
            self._held, self._is_pushed = int.from_bytes(want.held, "little"), False
        self._is_asked |= self._is_pushed or want.request == self.request

    def hear_loaded(self, request: int) -> None:
        """The client's latest whole snapshot has this request number."""
        if request == self.request:
            self._chunks, self._is_pushed = [], False
        self._is_asked |= self._is_pushed

    def next_chunks(self, tag: bytes) -> list[Chunk]:
        """They go round-robin, so that those still in flight come last."""
        count = len(self._chunks)
        if not (self._is_asked and count):
            return []
        turn = (index % count for index in range(self._next_chunk, self._next_chunk + count))
        lacking = [index for index in turn if not self._held >> index & 1][:_CHUNKS_A_TICK]
        self._is_asked, self._next_chunk = False, max(lacking[-1:], default=0) + 1
        return [
            Chunk(tag, self.request, self.seats, index, count, self._chunks[index], self._epoch)
            for index in lacking
        ]


class SnapshotAssembler:
    """Collects one snapshot's chunks, in any order, and restores the series from them."""

    def __init__(self) -> None:
        self._chunks: dict[int, bytes] = {}

    def held(self) -> bytes:
        """A bitmap of the chunks that have arrived."""
        return (
            sum(1 << index for index in self._chunks)
            .to_bytes(MAX_CHUNKS // 8, "little")
            .rstrip(b"\0")
        )

    def add(self, chunk: Chunk) -> Series | None:
        """The series, once it is whole. Raises SnapshotError if it cannot be played."""
        if chunk.index < chunk.count:
            self._chunks[chunk.index] = chunk.data
        if any(index not in self._chunks for index in range(chunk.count)):
            return None
        packed = b"".join(self._chunks[index] for index in range(chunk.count))
        try:
            # One that unpacks to more is cut short here, and so is refused as damaged.
            series = restore(zlib.decompressobj().decompress(packed, MAX_SNAPSHOT))
        except zlib.error as error:
            raise SnapshotError(str(error)) from error
        if any((seat or 0) >= len(series.seats) for seat in chunk.seats):
            raise SnapshotError("it has no such seat")
        if not all(is_plain(seat.name, seat.bot) for _, seat in series.seated()):
            raise SnapshotError("a name in it has control characters")
        return series
