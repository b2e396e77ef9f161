"""Exit statuses, and printing that works even if the output streams are missing or closed."""

import io
import os
import stat
import sys
from typing import TextIO

from game import signals

FINE = 0
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = signals.INTERRUPTED
PIPE_CLOSED = 141
"""What a shell reports for a program that SIGPIPE ends."""


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_error(message: object) -> None:
    try:
        print(f"{message}\n", end="", file=sys.stderr)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Redirect a broken stream to the null device, or flushing it at exit would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_unread() -> bool:
    """Whether errors go nowhere, as after a double click."""
    if sys.platform == "win32":
        return getattr(sys.stderr, "name", "") == os.devnull
    try:
        target = os.fstat(sys.stderr.fileno())
    except OSError:
        return False
    # A Linux desktop sends them to its journal, through a socket, or to a file of its own.
    desktops = stat.S_ISSOCK(target.st_mode) or stat.S_ISREG(target.st_mode)
    if sys.platform == "linux" and desktops and not (sys.stdin and sys.stdin.isatty()):
        return True
    return os.path.samestat(target, os.stat(os.devnull))  # noqa: PTH116
