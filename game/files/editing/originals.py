"""Keeping a copy of a file that is not Unicode, before the game writes over it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.files.reading.plain_text import is_unicode
from game.files.saving import save_whole, try_saving


def keep_if_not_unicode(path: Path, data: bytes) -> Path | None:
    """For a writer that changes single keys, and leaves the other bytes. Raises OSError.

    An earlier copy will do if it has every word that is not ASCII, or each save would add one.
    """
    if is_unicode(data):
        return None
    words = {word for word in data.split() if not word.isascii()}
    return copy_unless(
        path, data, lambda kept: kept == data or (bool(words) and words <= set(kept.split()))
    )


def copy_unless(path: Path, data: bytes, will_do: Callable[[bytes], bool]) -> Path:
    """Save `data` beside the file, unless `will_do` accepts an earlier copy. Raises OSError."""
    # A file that cannot be replaced needs no copy.
    try_saving(path)
    numbers = count(1)
    while True:
        copy = path.with_name(f"{path.name}.original-{next(numbers)}")
        try:
            save_whole(copy, data, replace=False, like=path)
        except FileExistsError:
            with suppress(OSError):
                if copy.is_file() and will_do(copy.read_bytes()):
                    return copy
        else:
            return copy
