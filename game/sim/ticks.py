"""A match's time, counted in ticks."""

from typing import Annotated

from msgspec import Meta

TICKS_PER_SECOND = 20
TICK_SECONDS = 1 / TICKS_PER_SECOND

Count = Annotated[int, Meta(ge=0, le=2**40)]
"""A tick's number or a tally. The bound keeps a forged snapshot from outgrowing its encoding."""


def ticks(seconds: float) -> int:
    """The nearest whole number of ticks, halves up."""
    # The epsilon rounds up a half that floating point stores as slightly less.
    return int(seconds * TICKS_PER_SECOND + 0.5 + 1e-9)


def at_least_a_tick(seconds: float) -> int:
    """In ticks, but never 0: for a duration that must take some time."""
    return max(1, ticks(seconds))


def ticks_or_never(seconds: float) -> int:
    """In ticks, for a limit or a period that 0 turns off. No other value rounds to 0."""
    return at_least_a_tick(seconds) if seconds else 0


def in_seconds(count: int) -> float:
    return count / TICKS_PER_SECOND
