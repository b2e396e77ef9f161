"""A server on a real terminal, moved between the foreground and the background by a real shell."""

import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("bash"), reason="needs Linux's terminals and bash"
)
# Makes the terminal the shell's own, with the signals that a login gives it.
LOGIN = """
import os, signal
os.login_tty(0)
for number in signal.SIGINT, signal.SIGTSTP:
    signal.signal(number, signal.SIG_DFL)
os.execvp("bash", ["bash", "--norc", "--noediting", "+o", "history", "-i"])
"""
SERVER = f"'{sys.executable}' -m game server --internet --port 0 --duration 60"


class Terminal:
    def __init__(self, descriptor):
        self._descriptor = descriptor

    def type(self, keys, until):
        os.write(self._descriptor, keys.encode())
        shown = ""
        while until not in shown:
            assert select.select([self._descriptor], [], [], 30)[0], f"No {until!r} in:\n{shown}"
            shown += os.read(self._descriptor, 4096).decode()


@pytest.fixture
def terminal():
    ours, theirs = os.openpty()
    with subprocess.Popen([sys.executable, "-c", LOGIN], stdin=theirs, cwd=ROOT) as shell:
        yield Terminal(ours)
        # The shell passes this on to its jobs.
        with suppress(ProcessLookupError):
            shell.send_signal(signal.SIGHUP)
        os.close(ours)
    os.close(theirs)


def test_a_server_reads_its_input_whenever_it_is_in_the_foreground(terminal):
    terminal.type(f"{SERVER} &\n", until="Invite: ")
    terminal.type("fg\n", until="--duration 60")
    terminal.type("first\n", until="There is no command")

    terminal.type("\x1a", until="Stopped")
    terminal.type("bg; sleep 0.3; echo $((6 * 7))th\n", until="42th")
    terminal.type("fg\n", until="--duration 60")
    terminal.type("second\n", until="There is no command")

    terminal.type("\x04third\n", until="There is no command")
    terminal.type("\x03", until="Closed")
