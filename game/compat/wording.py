"""English put together from pieces, which messages with fields have replaced."""

from collections.abc import Iterable


def either(words: Iterable[str]) -> str:
    """`a, b or c`."""
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def counted(number: int, noun: str) -> str:
    """`1 kill`, `2 kills`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
