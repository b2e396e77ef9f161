"""Ctrl+C, a kill and a closed terminal, at each stage of a command."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.signals import on_stop_signal

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

# Sends itself Ctrl+C from a finaliser, where Python prints a KeyboardInterrupt and goes on.
INTERRUPTED_ON_IMPORT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
awaited = sys.argv.pop(1)
class Finder:
    def __del__(self):
        if self is not finder:
            signal.raise_signal(signal.SIGINT)
    def find_spec(self, name, *_):
        if name == awaited:
            Finder()
sys.meta_path.insert(0, finder := Finder())
from game.cli import main
sys.exit(main())
"""


@pytest.mark.parametrize(
    "line", ["argparse --version", "yaml check config/arrows.yaml", "pyglet", "pyglet doctor"]
)
def test_ctrl_c_during_start_up_prints_no_traceback(line):
    command = [sys.executable, "-c", INTERRUPTED_ON_IMPORT, *line.split()]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (130, "")


@pytest.mark.parametrize(("before", "heard"), [("SIG_DFL", 1), ("SIG_IGN", 0)])
def test_a_closed_terminal_asks_to_stop_unless_nohup_was_used(before, heard):
    outer, received = signal.signal(signal.SIGHUP, getattr(signal, before)), []
    try:
        with on_stop_signal(received.append):
            signal.raise_signal(signal.SIGHUP)
        assert signal.getsignal(signal.SIGHUP) == getattr(signal, before)
    finally:
        signal.signal(signal.SIGHUP, outer)
    assert received == [signal.SIGHUP] * heard


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 0), ("SIGINT", 130)])
def test_the_window_closes_quietly(display, name, status):
    from desk import Desk

    with Desk(display, "play") as game:
        game.wait_for("arrows")
        game.process.send_signal(getattr(signal, name))
        assert (game.process.wait(30), game.output()) == (status, "")
