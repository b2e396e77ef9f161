"""Where a line may end: at a space, or in Chinese between characters, as GB/T 15834 allows."""

# ruff: noqa: RUF001

from itertools import pairwise

from game.ui.draw.scripts import has_chinese

_NO_BREAK = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{WORD JOINER}"
_CLOSING = "，。、；：！？）］｝》〉」』】〕〗％～—"
_NEVER_FIRST = frozenset(_CLOSING + "”’…·・々ー,.;:!?)]}%°/ " + _NO_BREAK)
_NEVER_LAST = frozenset("（［｛《〈「『【〔〖“‘([{#$¥￥" + _NO_BREAK)


def line_end(text: str, fitting: int) -> int:
    """Where the next line starts, if only so many characters fit on this one.

    A word that is wider than a whole line is split after a hyphen, or else where the line is full.
    """
    last = fitting + 1 if text[fitting] == " " else fitting
    allowed = (end for end in range(last, 0, -1) if _may_break(text[end - 1], text[end : end + 1]))
    return next(allowed, 0) or text.rfind("-", 2, fitting) + 1 or fitting


def _may_break(before: str, after: str) -> bool:
    if before == " ":
        return not after or after not in _CLOSING
    return has_chinese(before + after) and before not in _NEVER_LAST and after not in _NEVER_FIRST


def can_wrap(text: str) -> bool:
    """Whether it can go on two lines with no word split."""
    return any(_may_break(before, after) for before, after in pairwise(text))
