"""Sending a snapshot: it is compressed, split into chunks, and reassembled by the client."""

import zlib

from game.net.wire import CHUNK_BYTES, MAX_CHUNKS, Chunk, is_plain
from game.sim.series import Series
from game.sim.snapshot import MAX_SNAPSHOT, SnapshotError, restore, snapshot


def cut_up(series: Series) -> list[bytes]:
    packed = zlib.compress(snapshot(series))
    return [packed[start : start + CHUNK_BYTES] for start in range(0, len(packed), CHUNK_BYTES)]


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
        if (chunk.seat or 0) >= len(series.seats):
            raise SnapshotError("it has no such seat")
        if not all(is_plain(seat.name, seat.bot) for _, seat in series.seated()):
            raise SnapshotError("a name in it has control characters")
        return series
