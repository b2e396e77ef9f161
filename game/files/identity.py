"""`identity.json`: the random secret by which a host knows this installation's people again."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from secrets import token_bytes
from typing import Annotated

from msgspec import Meta, Struct

from game.files.places import home
from game.files.private import DamagedFileError, load_private, save_private
from game.files.problems import FileError

VERSION = 1
_BYTES = 16


class _Identity(Struct):
    version: int
    secret: Annotated[bytes, Meta(min_length=_BYTES, max_length=_BYTES)]


def identity() -> bytes:
    """Made on first use. If it can be neither read nor saved, it lasts until the game ends."""
    return _identity_in(home() / "identity.json")


@cache
def _identity_in(path: Path) -> bytes:
    new = _Identity(VERSION, token_bytes(_BYTES))
    # Another window may be making one too, so neither replaces the other's.
    with suppress(OSError):
        save_private(path, new, replace=False)
    try:
        return (load_private(path, _Identity, VERSION) or new).secret
    except DamagedFileError:
        # Nothing in it is of use, and left there it would give another identity at each launch.
        with suppress(OSError):
            save_private(path, new)
    except FileError:
        pass
    return new.secret
