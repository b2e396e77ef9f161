"""Writing a file so that it is always whole: the old one, or the new one."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from threading import get_native_id
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_REPLACE_TRIES, _PAUSE_SECONDS = 10, 0.02


def save_whole(path: Path, text: str | bytes, *, replace: bool = True) -> None:
    """Every file but a replay is written here. Raises OSError, and then leaves all as it was.

    Without `replace`, a name that is taken raises FileExistsError.
    """
    data = text if isinstance(text, bytes) else text.replace("\n", os.linesep).encode()
    if not replace and os.path.lexists(path):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    if _is_stream(path):
        path.write_bytes(data)
        return
    with _drafting(path) as (draft, target):
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            _replace(draft, target)
        else:
            _publish_new(draft, target)


def save_png(path: Path, picture: "Image", compress_level: int = 6) -> None:
    encoded = BytesIO()
    picture.save(encoded, "PNG", compress_level=compress_level)
    save_whole(path, encoded.getvalue())


def try_saving(path: Path) -> None:
    """Raise now the OSError that `save_whole` would raise later. Nothing is changed."""
    if not _is_stream(path):
        with _drafting(path) as (draft, _):
            draft.touch()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as it is for a moment to a virus scanner."""
    for _ in range(_REPLACE_TRIES - 1):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(_PAUSE_SECONDS)
    draft.replace(target)


def _publish_new(draft: Path, target: Path) -> None:
    """Give the draft a name, unless another program has taken that name meanwhile."""
    try:
        os.link(draft, target)
    except OSError:
        # FAT and some shared folders have no hard links, so claim the name with an empty file.
        target.touch(exist_ok=False)
        try:
            _replace(draft, target)
        except OSError:
            target.unlink()
            raise


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which is to be written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


@contextmanager
def _drafting(path: Path) -> Iterator[tuple[Path, Path]]:
    """Where to write, and what that is to replace: the file itself, not a link to it."""
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))
    draft = target.with_name(f"{target.name}.{get_native_id()}.part")
    try:
        yield draft, target
    finally:
        draft.unlink(missing_ok=True)
