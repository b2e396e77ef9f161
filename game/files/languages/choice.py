"""Which language the window is in: the variable's, else the setting's, else the system's."""

import os
from collections.abc import Collection

from game.files.languages.codes import AUTO, ENGLISH, SHIPPED, nearest
from game.files.languages.system import preferred_languages
from game.files.problems import excerpt, printable
from game.text import message, one_of

VARIABLE = "GRIDBRAWL_LANGUAGE"


def chosen_language(setting: str, codes: Collection[str]) -> tuple[str, list[str]]:
    """One of the codes, and a message for each wish that names no language."""
    faults: list[str] = []
    for source, wish in ((VARIABLE, os.environ.get(VARIABLE, "")), ("settings.yaml", setting)):
        if code := meaning(wish, codes):
            return _system_language(codes) if code == AUTO else code, faults
        if wish.strip():
            # Translators: {source} is a file or a variable, and {choices} are codes such as de.
            fault = message(
                '{source}: there is no language "{wish}". Choose {choices}.',
                source=source,
                wish=printable(excerpt(wish)),
                choices=one_of([AUTO, *codes]),
            )
            faults.append(fault)
    return _system_language(codes), faults


def overriding_language(codes: Collection[str]) -> str | None:
    """What the variable asks for, if it does."""
    return meaning(os.environ.get(VARIABLE, ""), codes)


def _system_language(codes: Collection[str]) -> str:
    return nearest(preferred_languages(), codes) or ENGLISH


def meaning(wish: str, codes: Collection[str]) -> str | None:
    """The code, or AUTO, that a person means by a tag or by a language's own name."""
    words = {AUTO: AUTO, "system": AUTO} | {name.casefold(): code for code, name in SHIPPED.items()}
    return words.get(wish.strip().casefold()) or nearest([wish], codes)
