"""Writing a file so that it is always whole: the old one, or the new one."""

import errno
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock
    from PIL.Image import Image

_REPLACE_TRIES, _PAUSE_SECONDS = 10, 0.02
_LOCK_WAIT_SECONDS = 8
_PART_OR_ITS_LOCK = re.compile(r"gridbrawl-[0-9a-f]{16}\.(part|lock)")
_ABANDONED_SECONDS = 24 * 60 * 60
"""The age at which a `.part` file that has no lock counts as left behind."""


def save_whole(
    path: Path,
    text: str | bytes,
    *,
    replace: bool = True,
    like: Path | None = None,
    private: bool = False,
) -> None:
    """Every file but a replay is written here. Raises OSError, and then leaves all as it was.

    Without `replace`, a name that is taken raises FileExistsError. A file keeps its permissions,
    but a copy takes those of its original, `like`, and a `private` one is its owner's alone.
    """
    data = text if isinstance(text, bytes) else text.replace("\n", os.linesep).encode()
    if not replace and os.path.lexists(path):
        raise OSError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    if _is_stream(path):
        path.write_bytes(data)
        return
    with _part_file(path) as (part, target):
        model = None if private else _status(like) or _status(target)
        mode = 0o600 if model or private else 0o666
        with open(part, "xb", opener=partial(os.open, mode=mode)) as file:
            if model:
                _copy_permissions(model, file.fileno(), is_copy=bool(like))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            _replace(part, target)
        else:
            _publish_new(part, target)


def save_new(
    folder: Path, stem: str, suffix: str, text: str | bytes, taken: Container[str] = ()
) -> Path:
    """Write a file under the first of the `numbered` stems that is free. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in numbered(stem):
        with suppress(FileExistsError):
            if name not in taken:
                save_whole(path := folder / f"{name}{suffix}", text, replace=False)
                break
    return path


def numbered(stem: str) -> Iterator[str]:
    """`stem`, `stem-2`, `stem-3` and so on."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def save_png(path: Path, picture: "Image", compress_level: int = 6) -> None:
    encoded = BytesIO()
    picture.save(encoded, "PNG", compress_level=compress_level)
    save_whole(path, encoded.getvalue())


def try_saving(path: Path) -> None:
    """Raise now the OSError that `save_whole` would raise later. Nothing is changed."""
    if not _is_stream(path):
        with _part_file(path) as (part, _):
            part.touch()


def file_lock(path: Path) -> "BaseFileLock":
    """A lock between copies of the game, not yet taken. The system frees it when its holder ends.

    Taking it makes its folder. It raises TimeoutError if another holds it, and any other OSError
    if it cannot be made, as on a file system without locks.
    """
    # Imported here because that is slow, and most launches lock nothing before the first frame.
    from filelock import FileLock

    return FileLock(path, thread_local=False, poll_interval=0.01, fallback_to_soft=False)


@contextmanager
def locked_if_possible(path: Path) -> Iterator[None]:
    """Waits some seconds for the lock, and then goes on without it.

    Some file systems have no locks, and a stopped program may hold one for ever.
    """
    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(file_lock(path).acquire(_LOCK_WAIT_SECONDS))
            # filelock deletes the file only on Windows. Elsewhere that is safe while it is held:
            # a waiter notices that its file has gone, and starts again.
            held.callback(_delete, path)
        yield


def _status(path: Path | None) -> os.stat_result | None:
    try:
        return path.stat() if path else None
    except (OSError, ValueError):
        return None


def _copy_permissions(model: os.stat_result, handle: int, *, is_copy: bool) -> None:
    """As far as the file system and the user's rights allow. On Windows the folder's apply."""
    if sys.platform != "win32":
        for owner, group in ((-1, model.st_gid), (model.st_uid, -1)):
            with suppress(OSError):
                os.fchown(handle, owner, group)
        # A copy of a read-only file must still be replaceable.
        mode = stat.S_IMODE(model.st_mode) | (stat.S_IWUSR if is_copy else 0)
        if os.fstat(handle).st_gid != model.st_gid:
            # Another group gets only what everyone had.
            mode &= ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
        with suppress(OSError):
            os.fchmod(handle, mode)


def _replace(part: Path, target: Path) -> None:
    """Windows refuses while either file is open, as it is for a moment to a virus scanner."""
    for _ in range(_REPLACE_TRIES - 1):
        with suppress(PermissionError):
            part.replace(target)
            return
        time.sleep(_PAUSE_SECONDS)
    part.replace(target)


def _publish_new(part: Path, target: Path) -> None:
    """Give the `.part` file its name, unless another program has taken that name meanwhile."""
    try:
        os.link(part, target)
    except OSError:
        # FAT and some shared folders have no hard links, so claim the name with an empty file.
        target.touch(exist_ok=False)
        try:
            _replace(part, target)
        except OSError:
            target.unlink()
            raise


def _is_stream(path: Path) -> bool:
    """Such as /dev/stdout, which is to be written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


@contextmanager
def _part_file(path: Path) -> Iterator[tuple[Path, Path]]:
    """Where to write, and what that is to replace: the file itself, not a link to it."""
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))
    # Raises if the folder is missing, which taking the lock would make.
    target.parent.stat()
    with suppress(OSError):
        _clear_abandoned_parts(target)
    part = target.with_name(f"gridbrawl-{secrets.token_hex(8)}.part")
    try:
        # The lock is a file of its own because Windows cannot rename a file that is open.
        with locked_if_possible(part.with_suffix(".lock")):
            yield part, target
    finally:
        _delete_part(part)


def _clear_abandoned_parts(target: Path) -> None:
    """Delete what killed saves left in this folder. Other programs' `.part` files stay."""
    of_earlier_release = re.compile(rf"{re.escape(target.name)}\.\d+\.part")
    for path in target.parent.iterdir():
        with suppress(OSError):
            if _PART_OR_ITS_LOCK.fullmatch(path.name):
                _clear_unless_in_use(path)
            elif of_earlier_release.fullmatch(path.name) and _is_old(path):
                path.unlink()


def _clear_unless_in_use(path: Path) -> None:
    part = path.with_suffix(".part")
    try:
        with file_lock(path.with_suffix(".lock")).acquire(blocking=False):
            _delete_part(part)
    except TimeoutError:
        return
    except OSError:
        if _is_old(path):
            _delete_part(part)


def _delete_part(part: Path) -> None:
    _delete(part)
    _delete(part.with_suffix(".lock"))


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _ABANDONED_SECONDS
