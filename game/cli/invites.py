"""Invites at a terminal: codes go to standard output, and reply codes come from standard input."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread

from game.cli.unattended import log
from game.files.settings import load_settings
from game.net.reach.code_text import CutShortError
from game.session.transport.invitation import Invitation

_LONGEST_LINE = 4096
_RETRY_SECONDS = 0.2


def stun_servers() -> tuple[str, ...]:
    settings, trouble = load_settings()
    if trouble:
        log(trouble)
    return settings.stun_servers


class Announcer:
    """Logs each line, and prints each code, when it is new."""

    def __init__(self, label: str) -> None:
        self._label, self._code = label, ""
        self._lines: tuple[str, ...] = ()

    def tell(self, lines: tuple[str, ...], code: str) -> None:
        for line in lines:
            if line not in self._lines:
                log(line)
        if code and code != self._code:
            print(f"{self._label}: {code}", flush=True)
        self._lines, self._code = lines, code


def read_replies(invitation: Invitation) -> None:
    """Returns at once, and goes on until standard input ends."""
    if sys.platform != "win32":
        # Or a server in a shell's background would be stopped for reading from the terminal.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    Thread(target=_accept_replies, args=(invitation,), name="replies", daemon=True).start()


def _accept_replies(invitation: Invitation) -> None:
    start = ""
    for line in filter(str.strip, _typed_lines()):
        text, start = start + line, ""
        try:
            invitation.accept_reply(text)
        except CutShortError:
            start = text
            log("That reply code is cut short. Paste the rest, or all of it again.")
        except ValueError as error:
            log(str(error))


def _typed_lines() -> Iterator[str]:
    rest = b""
    while sys.stdin and (data := _read(sys.stdin.fileno())):
        *lines, rest = (rest[-_LONGEST_LINE:] + data).split(b"\n")
        yield from (line.decode(errors="replace") for line in lines)
    yield rest.decode(errors="replace")


def _read(descriptor: int) -> bytes:
    """Empty at the end. A terminal does not end at Ctrl+D, nor while the job is in the background.

    Not through sys.stdin, whose lock a blocked thread would still hold at exit.
    """
    while True:
        with suppress(OSError), open(descriptor, "rb", buffering=0, closefd=False) as source:
            if data := source.read(_LONGEST_LINE):
                return data
        if not os.isatty(descriptor):
            return b""
        time.sleep(_RETRY_SECONDS)
