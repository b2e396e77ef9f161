"""A failure to start, after a double click."""

import ctypes
import os
import socket
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.cli import main
from game.cli.console import message_box
from game.cli.console.terminal import is_unread

linux = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")


class NoWindowError(Exception):
    pass


@pytest.fixture
def double_click(monkeypatch):
    """Runs the command as the executable with no terminal. Returns the boxes that it showed."""

    def run(line, trouble=None):
        launch = SimpleNamespace(run=Mock(side_effect=trouble), NoWindowError=NoWindowError)
        with monkeypatch.context() as patch, open(os.devnull, "w") as nowhere:  # noqa: PTH123
            patch.setitem(sys.modules, "game.ui", SimpleNamespace(launch=launch))
            patch.setattr(sys, "frozen", True, raising=False)
            patch.setattr(sys, "stderr", nowhere)
            patch.setattr(message_box, "show_message", (shown := []).append)
            assert main(line.split()) != 0
        return shown

    return run


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (NoWindowError("it needs OpenGL 3.3"), "it needs OpenGL 3.3"),
        (ZeroDivisionError("odd"), "a fault of its own"),
        (OSError("a library is missing"), "a fault of its own"),
    ],
)
def test_a_failure_to_start_is_logged_and_shown(double_click, home, trouble, words):
    [shown] = double_click("", trouble)
    assert words in shown
    assert str(home / "gridbrawl.log") in shown
    assert str(trouble) in (home / "gridbrawl.log").read_text()


def test_only_a_command_for_the_window_waits_for_a_click(double_click):
    assert "gone.yaml" in double_click("play --config gone.yaml")[0]
    assert double_click("server --config gone.yaml") == []
    assert double_click("replay gone.replay --verify") == []


@linux
def test_a_desktops_journal_is_unread_and_a_pipe_is_not(monkeypatch):
    journal, _ = pair = socket.socketpair()
    reading, writing = os.pipe()
    monkeypatch.setattr(sys, "stdin", None)
    for descriptor, unread in ((journal.fileno(), True), (writing, False)):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stderr", Mock(fileno=lambda number=descriptor: number))
            assert is_unread() == unread
    for one in (*(end.detach() for end in pair), reading, writing):
        os.close(one)


@linux
@pytest.mark.parametrize(
    ("program", "argument"),
    [("zenity", "--text=-a <b>"), ("kdialog", "<qt>-a &lt;b&gt;</qt>"), ("xmessage", " -a <b>")],
)
def test_on_linux_the_text_stays_text(tmp_path, monkeypatch, program, argument):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / program).write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.log"')
    (tmp_path / program).chmod(0o755)
    message_box.show_message("-a <b>")
    assert (tmp_path / f"{program}.log").read_text().splitlines()[-1] == argument


def test_windows_gets_a_box_with_an_error_icon(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", windll := Mock(), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    message_box.show_message("Jäger")
    windll.user32.MessageBoxW.assert_called_once_with(None, "Jäger", "Gridbrawl", 0x10010)


def test_macos_gets_an_alert_with_the_title_and_the_text(monkeypatch):
    library = Mock()
    library.CFStringCreateWithCString.side_effect = lambda _, text, encoding: text.decode()
    monkeypatch.setattr(ctypes, "CDLL", lambda path: library)
    monkeypatch.setattr(sys, "platform", "darwin")
    message_box.show_message("Jäger")
    alert = library.CFUserNotificationDisplayAlert
    assert len(alert.call_args.args) == len(alert.argtypes) == 11
    assert alert.call_args.args[5:7] == ("Gridbrawl", "Jäger")
