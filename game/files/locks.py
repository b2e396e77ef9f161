"""Locks between copies of the game. The system frees one when its program ends."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRIES, _PAUSE_SECONDS = 800, 0.01
_TAKEN = (errno.EAGAIN, errno.EACCES)


def take_lock(path: Path) -> int:
    """A handle to close when done. Raises OSError, at once if the lock is taken."""
    handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _lock(handle)
    except OSError:
        os.close(handle)
        raise
    return handle


@contextmanager
def locked_if_possible(path: Path) -> Iterator[None]:
    """Waits about eight seconds for the lock, and then goes on without it.

    Some file systems have no locks, and a stopped program may hold one for ever.
    """
    handle = None
    for _ in range(_TRIES):
        try:
            handle = take_lock(path)
            break
        except OSError as error:
            if error.errno not in _TAKEN or not os.access(path, os.W_OK):
                break
            time.sleep(_PAUSE_SECONDS)
    try:
        yield
    finally:
        if handle is not None:
            os.close(handle)


if sys.platform == "win32":
    import msvcrt

    def _lock(handle: int) -> None:
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # Wine sets no error number for a lock that is taken.
            raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
