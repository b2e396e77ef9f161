"""Which language the window is in: the variable's, else the setting's, else the system's."""

import os
from collections.abc import Mapping

from game.files.languages.codes import AUTO, ENGLISH, nearest
from game.files.languages.system import preferred_languages
from game.files.problems import excerpt, printable
from game.text import message, one_of

VARIABLE = "GRIDBRAWL_LANGUAGE"


def chosen_language(setting: str, names: Mapping[str, str]) -> tuple[str, list[str]]:
    """One of the codes in `names`, and a message for each wish that names no language."""
    faults: list[str] = []
    for source, wish in ((VARIABLE, os.environ.get(VARIABLE, "")), ("settings.yaml", setting)):
        if code := meaning(wish, names):
            return system_language(names) if code == AUTO else code, faults
        if wish.strip():
            fault = message(
                '{source}: there is no language "{wish}". Choose {choices}.',
                source=source,
                wish=printable(excerpt(wish)),
                choices=one_of([AUTO, *names]),
            )
            faults.append(fault)
    return system_language(names), faults


def overriding_language(names: Mapping[str, str]) -> str | None:
    """What the variable asks for, if it does."""
    return meaning(os.environ.get(VARIABLE, ""), names)


def system_language(names: Mapping[str, str]) -> str:
    return nearest(preferred_languages(), names) or ENGLISH


def meaning(wish: str, names: Mapping[str, str]) -> str | None:
    """The code, or AUTO, that a person means by a tag or by a language's own name."""
    words = {AUTO: AUTO, "system": AUTO} | {name.casefold(): code for code, name in names.items()}
    return words.get(wish.strip().casefold()) or nearest([wish], names)
