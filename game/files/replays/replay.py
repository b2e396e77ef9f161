"""The replay file: a label, a snapshot, and then the frames, a few seconds to a record.

Each record carries its own length and CRC, so a truncated file can be told from a damaged
one. After the label, all records are pieces of one zlib stream, which keeps them small.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, BinaryIO, NamedTuple

from msgspec import Meta, MsgspecError, Struct, msgpack

from game.files.problems import FileError, file_error
from game.sim.frame import MAX_SEATS, Frame, Order, ShortText
from game.sim.series import Series
from game.sim.snapshot import MAX_SNAPSHOT, RULES_VERSION, restore, snapshot
from game.sim.ticks import TICKS_PER_SECOND
from game.text import cause_of, message

SUFFIX = ".replay"
VERSION = 1
MAX_TICKS = 10 * 60 * TICKS_PER_SECOND
"""A longer match goes on in another file."""
MAX_SERIAL = 2**53

_MAGIC = b"Gridbrawl replay\n"
_VERSIONS = struct.Struct("<HH")
"""The versions of this format and of the rules."""
_RECORD = struct.Struct("<IHI")
"""Its length, a check of that length, and a CRC of its bytes."""
_MAX_BYTES = 4 * MAX_SNAPSHOT
_TOO_SHORT = message("this replay was cut off before its first tick")
_NEWER = message("this replay is from a newer Gridbrawl; update to watch it")


class Label(Struct, frozen=True):
    """What a list of replays shows. `file_name` is the first name, so a rename can be noticed."""

    file_name: str
    recorded_at: Annotated[float, Meta(ge=0, le=2**34)]
    mode: ShortText
    rules_name: str
    players: Annotated[tuple[ShortText, ...], Meta(max_length=MAX_SEATS)]
    serial: Annotated[int, Meta(ge=0, le=MAX_SERIAL)] = 0
    """Higher for a later file, whatever the clock said. The first release wrote none."""
    unattended: bool = False
    """Whether a dedicated server or a bot recorded it."""
    is_challenge: bool = False


class _Packed(Struct, frozen=True, array_like=True):
    inputs: Annotated[tuple[bytes, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """Seat by seat, so that a held key is a run of equal bytes."""
    orders: dict[int, Annotated[tuple[Order, ...], Meta(max_length=4 * MAX_SEATS)]]
    checksum: int


class Segment(NamedTuple):
    frames: list[Frame]
    checksum: int
    """The checksum of the series after these frames."""


class Replay(NamedTuple):
    path: Path
    label: Label
    start: Series
    segments: list[Segment]
    is_cut: bool
    is_damaged: bool = False
    """Whether it was salvaged, and so ends where the damage starts."""

    @property
    def ticks(self) -> int:
        return sum(len(segment.frames) for segment in self.segments)


class ReplayWriter:
    """Each call flushes what it writes. Raises OSError."""

    def __init__(self, file: BinaryIO, label: Label, start: Series) -> None:
        self._file, self._seats = file, len(start.seats)
        self._zlib = zlib.compressobj(9)
        file.write(_MAGIC + _VERSIONS.pack(VERSION, RULES_VERSION) + _record(msgpack.encode(label)))
        self._write(snapshot(start))

    def add(self, frames: Sequence[Frame], checksum: int) -> None:
        """`checksum` is that of the series after these frames."""
        seats = self._seats
        rows = b"".join(frame.for_every_seat()[:seats] for frame in frames)
        orders = {index: frame.orders for index, frame in enumerate(frames) if frame.orders}
        self._write(
            msgpack.encode(
                _Packed(tuple(rows[seat::seats] for seat in range(seats)), orders, checksum)
            )
        )

    def _write(self, data: bytes) -> None:
        self._file.write(_record(self._zlib.compress(data) + self._zlib.flush(zlib.Z_SYNC_FLUSH)))
        self._file.flush()


def is_replay(path: Path) -> bool:
    """By its name or, since it may have been renamed, by how it starts."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_MAGIC)) == _MAGIC
    return False


def read_label(path: Path) -> Label:
    """Raises FileError."""
    return _label(path, _Records(path, most=4096))


def read_replay(path: Path, *, salvage: bool = False) -> Replay:
    """As much of it as is there. Raises FileError.

    With `salvage`, damage is an error only if no frame comes before it.
    """
    records = _Records(path, most=_MAX_BYTES)
    label, pieces = _label(path, records), _inflate(records)
    segments: list[Segment] = []
    try:
        if (first := next(pieces, None)) is None:
            raise file_error(path, _TOO_SHORT)
        start = restore(first, records.rules_version)
        for segment in _unpack(pieces):
            segments.append(segment)
    except (FileError, zlib.error, MsgspecError, ValueError, RecursionError) as error:
        if salvage and segments:
            return Replay(path, label, start, segments, is_cut=False, is_damaged=True)
        if isinstance(error, FileError):
            raise
        raise damaged(path, str(error)) from error
    return Replay(path, label, start, segments, records.is_cut)


def damaged(path: Path, how: str) -> FileError:
    return file_error(path, message("this replay is damaged ({how})", how=how))


def _length_check(length: int) -> int:
    return zlib.crc32(length.to_bytes(4, "little")) & 0xFFFF


def _record(data: bytes) -> bytes:
    return _RECORD.pack(len(data), _length_check(len(data)), zlib.crc32(data)) + data


def _label(path: Path, records: "_Records") -> Label:
    try:
        return msgpack.decode(next(records), type=Label)
    except StopIteration:
        raise file_error(path, _TOO_SHORT) from None
    except (MsgspecError, ValueError, RecursionError) as error:
        raise damaged(path, str(error)) from error


def _inflate(records: Iterator[bytes]) -> Iterator[bytes]:
    stream, room = zlib.decompressobj(), _MAX_BYTES
    for record in records:
        piece = stream.decompress(record, room)
        if (room := room - len(piece)) <= 0:
            raise ValueError(message("it unpacks to more than any replay"))
        yield piece


def _unpack(pieces: Iterator[bytes]) -> Iterator[Segment]:
    ticks = 0
    for piece in pieces:
        packed = msgpack.decode(piece, type=_Packed)
        if (ticks := ticks + len(packed.inputs[0])) > MAX_TICKS:
            raise ValueError(message("it is longer than any replay"))
        rows = enumerate(zip(*packed.inputs, strict=True))
        yield Segment(
            [Frame(bytes(row), packed.orders.get(index, ())) for index, row in rows],
            packed.checksum,
        )


class _Records(Iterator[bytes]):
    def __init__(self, path: Path, most: int) -> None:
        self.is_cut = False
        self._path, self._at = path, len(_MAGIC) + _VERSIONS.size
        try:
            with path.open("rb") as file:
                self._data = data = file.read(most)
        except OSError as error:
            raise file_error(path, message("cannot be read: {why}", why=cause_of(error))) from error
        # A power cut can leave zeros from any byte on. No whole file ends in one: the last byte
        # of every compressed record is 0xff.
        self._written = len(data.rstrip(b"\0"))
        if not _MAGIC.startswith(data[: min(len(_MAGIC), self._written)]):
            raise file_error(path, message("this is not a Gridbrawl replay"))
        if self._written < self._at:
            raise file_error(path, _TOO_SHORT)
        version, rules_version = _VERSIONS.unpack_from(data, len(_MAGIC))
        if version > VERSION or rules_version > RULES_VERSION:
            raise file_error(path, _NEWER)
        if not (version and rules_version):
            raise damaged(path, message("it has no version"))
        self.rules_version: int = rules_version

    def __next__(self) -> bytes:
        data, start = self._data, self._at + _RECORD.size
        if start > self._written:
            self.is_cut = self._at < len(data)
            raise StopIteration
        length, check, crc = _RECORD.unpack_from(data, self._at)
        record = data[start : start + length]
        if check == _length_check(length) and start + length > self._written:
            self.is_cut = True
            raise StopIteration
        if check != _length_check(length) or crc != zlib.crc32(record):
            raise damaged(self._path, message("at byte {offset}", offset=self._at))
        self._at = start + length
        return record
