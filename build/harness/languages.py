"""The languages in which the tour is taken, and which of a screen's words they leave in English."""

import re
from collections.abc import Collection, Iterator, Sequence
from gettext import GNUTranslations, NullTranslations
from typing import get_args

from game.files.languages.codes import SHIPPED
from game.files.places import shipped
from game.files.rules.share_code import PREFIX
from game.files.settings import PadButton
from game.sim.match import BOT_NAMES

MADE_UP = "made-up"
_LONGER_BY = 0.4
_ACCENTS = str.maketrans("aeiouyAEIOUY", "äéíöüýÄÉÍÖÜÝ")
_FIELD = re.compile(r"({.*?})")
_FOR_A_MACHINE = re.compile(r"\S*\w[./\\:_=]\w\S*|\S*\d\S*")
"""An address, a path, a rules key or a code."""
_LANGUAGE_NAMES = (*SHIPPED.values(), "Chinese")
"""Chinese is named in English where no font can draw it."""
_PROPER_NAMES = ("Gridbrawl", PREFIX, *BOT_NAMES, *get_args(PadButton), *_LANGUAGE_NAMES)
"""They are the same in every language. A pad's buttons are named as they are printed on it."""


class MadeUp(NullTranslations):
    """English with an accent on every vowel, and 40% longer."""

    def gettext(self, message: str) -> str:
        if not _has_words(message):
            return message
        parts = _FIELD.split(message)
        extra = round(len("".join(parts[::2])) * _LONGER_BY)
        parts[::2] = [words.translate(_ACCENTS) for words in parts[::2]]
        return "".join(parts) + ("én längé" * extra)[:extra].rstrip()

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


class Lacking(NullTranslations):
    """As a catalogue's fallback, it lists the texts that the catalogue was asked for in vain."""

    def __init__(self) -> None:
        super().__init__()
        self.texts = set[str]()

    def gettext(self, message: str) -> str:
        if _has_words(message):
            self.texts.add(message)
        return message

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


def catalogue(code: str, lacking: Lacking) -> NullTranslations:
    if code in ("en", MADE_UP):
        return MadeUp() if code == MADE_UP else NullTranslations()
    with shipped("resources", "locale", f"{code}.mo").open("rb") as file:
        found = GNUTranslations(file)
    found.add_fallback(lacking)
    return found


def unaccented(lines: Sequence[str], written: Collection[str]) -> Iterator[str]:
    """The lines with a word that did not pass through `MadeUp` and that no player has `written`."""
    allowed = {word for text in (*written, *_PROPER_NAMES) for word in _words(text)}
    for line in dict.fromkeys(lines):
        words = _words(_FOR_A_MACHINE.sub("", line))
        if any(w.isascii() and w != w.translate(_ACCENTS) for w in words - allowed):
            yield line


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text))


def _has_words(template: str) -> bool:
    return any(map(str.isalpha, _FIELD.sub("", template)))
