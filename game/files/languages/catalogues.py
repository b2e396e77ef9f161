"""Finding a language's catalogues: the player's own, over the one that comes with the game."""

from gettext import GNUTranslations, NullTranslations

from game.files.languages.codes import ENGLISH, SHIPPED
from game.files.places import resource


def language_names() -> dict[str, str]:
    return dict(SHIPPED)


def load_catalogue(code: str) -> tuple[NullTranslations, list[str]]:
    if code == ENGLISH:
        return NullTranslations(), []
    with resource("locale", f"{code}.mo").open("rb") as file:
        return GNUTranslations(file), []
