"""Which characters may stand in a name, a line of chat or a message."""

from collections.abc import Callable

JOINERS = NON_JOINER, JOINER = "\u200c", "\u200d"
"""Invisible, but part of the spelling of Persian, of Indic scripts and of many emoji."""


def without_controls(text: str, replacement: Callable[[str], str] = lambda _: "") -> str:
    """Replaces each character that is neither printable nor a joiner that a word needs."""
    if text.isprintable():
        return text
    return "".join(
        sign if sign.isprintable() or _joins(text, index) else replacement(sign)
        for index, sign in enumerate(text)
    )


def shortened(text: str, longest: int) -> str:
    """Without controls or surrounding space, and cut to this length."""
    # The cut may take away the letter that a joiner belonged to.
    return without_controls(without_controls(text).strip()[:longest]).strip()


def _joins(text: str, index: int) -> bool:
    """Only beside a letter outside ASCII. Elsewhere a joiner could only disguise a name."""
    beside = text[max(0, index - 1) : index + 2]
    return text[index] in JOINERS and any(
        sign.isprintable() and not sign.isascii() for sign in beside
    )
