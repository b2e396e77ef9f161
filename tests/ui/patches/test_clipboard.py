"""pyglet's own clipboard code, with the system's calls faked."""

import ast
import ctypes
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import MagicMock

import pyglet
import pytest

from game.ui.patches import clipboard
from game.ui.patches.clipboard import read_clipboard, write_clipboard


def window_of(system, **names):
    """An object with that back end's clipboard methods, whose module no other system can import."""
    source = Path(pyglet.__file__).with_name("window") / system / "__init__.py"
    methods = [
        node
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef) and node.name.endswith("et_clipboard_text")
    ]
    exec(compile(ast.Module(methods, []), source, "exec"), names)
    own = {method.name: names[method.name] for method in methods}
    return type("Window", (), {**own, "__getattr__": lambda _, name: MagicMock()})()


def test_an_x11_owner_that_never_answers_gives_nothing(monkeypatch):
    monkeypatch.setattr(clipboard, "_TIMEOUT_SECONDS", 0.01)
    xlib = MagicMock()
    xlib.XCheckTypedWindowEvent.side_effect = [False] * 500
    window = window_of("xlib", xlib=xlib, byref=id)
    window._clipboard_str = None
    assert read_clipboard(window) == ""
    with pytest.raises(StopIteration):
        window.get_clipboard_text()


def test_an_empty_pasteboard_on_macos_gives_nothing():
    board = MagicMock()
    board.generalPasteboard().types.return_value = None
    window = window_of("cocoa", NSPasteboard=board, AutoReleasePool=nullcontext)
    with pytest.raises(AttributeError):
        window.get_clipboard_text()
    assert read_clipboard(window) == ""


def test_windows_gets_room_for_an_emoji_and_the_end_mark(monkeypatch):
    kernel, text = MagicMock(), "a🚀🚀"
    names = {"sizeof": ctypes.sizeof, "WCHAR": ctypes.c_uint16, "_kernel32": kernel}
    window = window_of("win32", **names, _user32=kernel, constants=kernel, memmove=kernel)
    needed = len(f"{text}\0".encode("utf-16-le"))
    window.set_clipboard_text(text)
    assert kernel.GlobalAlloc.call_args.args[1] < needed
    monkeypatch.setattr(sys, "platform", "win32")
    write_clipboard(window, text)
    assert kernel.GlobalAlloc.call_args.args[1] == needed
