"""A list of choices in words. It imports no library, so the command line can use it."""

from collections.abc import Iterable

from game.text import message


def one_of(choices: Iterable[str]) -> str:
    """`a, b or c`."""
    *others, last = choices
    # Translators: a list of choices. {others} is all but the last, with commas between them.
    return message("{others} or {last}", others=", ".join(others), last=last) if others else last
