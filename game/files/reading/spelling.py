"""Matching a typed word to a known one, despite case, separators and typos."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from game.files.problems import excerpt

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_UNSEEN = re.compile(f"[{INVISIBLE}]")
_BETWEEN_WORDS = re.compile("[-_\\s\u2010-\u2015\"'\u2018\u2019\u201c\u201d]")


def normalized(text: str) -> str:
    """The text in NFKC form, without invisible characters or surrounding space."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).strip()


def folded(word: str) -> str:
    """The same for `max_lives`, `Max Lives`, `max-lives` and `maxLives`."""
    return _BETWEEN_WORDS.sub("", normalized(excerpt(word.strip()))).casefold()


def meant(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one spells."""
    letters = folded(word)
    return next((each for each in known if folded(each) == letters), None)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a typo of, or else the only one that it is a part of."""
    letters, words = folded(word), {folded(each): each for each in known}
    close = get_close_matches(letters, words, n=1, cutoff=0.7) or [
        each for each in words if len(letters) > 3 and letters in each
    ]
    return words[close[0]] if len(close) == 1 else None
