"""`looks.json`: the look that each name at this machine has chosen."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.files.places import home
from game.files.private import DamagedFileError, load_private, save_private
from game.files.problems import FileError
from game.sim.frame import NO_LOOK, Look, plain_name

VERSION = 1
MOST_NAMES = 200


class _KeptLooks(Struct, frozen=True):
    version: int
    looks: dict[str, Look]
    """By name in lower case, the latest choice last. The empty name is the first player's."""


def looks_path() -> Path:
    return home() / "looks.json"


def kept_look(*names: str) -> Look:
    """That of the first of these names that has one. A file that cannot be read has none."""
    with suppress(FileError):
        looks = _load()
        return next((looks[key] for key in map(_key, names) if key in looks), NO_LOOK)
    return NO_LOOK


def own_look(name: str) -> Look:
    """For the first player, who has this name in the settings. A new name keeps the last look."""
    return kept_look(name, "")


def keep_look(look: Look, *names: str) -> None:
    """A damaged file is replaced. Raises OSError, or FileError for a newer release's file."""
    try:
        looks = _load()
    except DamagedFileError:
        looks = {}
    for key in map(_key, names):
        looks.pop(key, None)
        looks[key] = look
    save_private(looks_path(), _KeptLooks(VERSION, dict(list(looks.items())[-MOST_NAMES:])))


def _load() -> dict[str, Look]:
    stored = load_private(looks_path(), _KeptLooks, VERSION)
    return stored.looks if stored else {}


def _key(name: str) -> str:
    return " ".join(plain_name(name).split()).casefold()
