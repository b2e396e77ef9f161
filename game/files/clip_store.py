"""The `clips/` folder."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.files.places import home
from game.files.saving import save_whole


def folder() -> Path:
    return home() / "clips"


def save_clip(gif: bytes, mode: str) -> Path:
    """Write a new file, and never over another. Raises OSError."""
    folder().mkdir(parents=True, exist_ok=True)
    stem = time.strftime(f"%Y-%m-%d_%H-%M-%S_{mode}")
    for number in count(1):
        path = folder() / f"{stem}{f'-{number}' if number > 1 else ''}.gif"
        with suppress(FileExistsError):
            save_whole(path, gif, replace=False)
            break
    return path
