"""A series as bytes, and back."""

from functools import cache

from msgspec import MsgspecError, msgpack
from msgspec.structs import astuple, force_setattr

from game.sim.checksum import checksum as checksum
from game.sim.rules.history import as_of_version
from game.sim.series import Series, series_type
from game.text import message

RULES_VERSION = 3
"""Raise it with any new key or field of state: online, every machine must have the same."""
MAX_SNAPSHOT = 1_000_000
"""In bytes. The fullest arena of the largest size takes under half of it."""

_encode = msgpack.Encoder().encode


class SnapshotError(ValueError):
    """The bytes are not a series that this version can play."""


def snapshot(series: Series) -> bytes:
    """The whole state, rules included."""
    return _encode(series)


def restore(data: bytes, rules_version: int = RULES_VERSION) -> Series:
    """The series in a snapshot, which may be untrusted. Raises SnapshotError.

    `rules_version` is the one that wrote it: keys added since get their old values.
    """
    try:
        series = Series(*astuple(_decoder(series_type()).decode(data)))
    except (MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise SnapshotError(str(error)) from error
    if rules_version < RULES_VERSION:
        force_setattr(series.match, "rules", as_of_version(series.rules, rules_version))
    if flaw := next(series.rules.flaws(), None):
        raise SnapshotError(flaw.cause)
    if not series.is_valid():
        raise SnapshotError(message("its state does not fit its rules"))
    return series


@cache
def _decoder(shape: type[Series]) -> msgpack.Decoder[Series]:
    return msgpack.Decoder(shape)
