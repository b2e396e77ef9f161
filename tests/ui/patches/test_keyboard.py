"""Windows and macOS: pyglet's own key handlers and tables, with the system's calls faked."""

import ast
import runpy
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, call

import pyglet
import pytest
from pyglet.window import key

from game.ui.keyboard import TYPING_KEYS
from game.ui.patches import keyboard_macos, keyboard_windows
from game.ui.patches.keyboard_windows import WM_CHAR, WM_KEYDOWN, WM_KEYUP

PYGLET = Path(pyglet.__file__).parent
WAS_DOWN, EXTENDED = 1 << 30, 1 << 24


class Version(tuple):
    build = 19045


def load(file, names, **scope):
    """Some of a pyglet module's functions and tables. The module itself needs its own system."""
    scope |= {"key": key, "unicodedata": unicodedata}
    for node in ast.walk(ast.parse((PYGLET / file).read_text("utf-8"))):
        target = getattr(node, "target", getattr(node, "targets", [None])[0])
        if getattr(node, "name", getattr(target, "id", None)) in names:
            node.decorator_list = []
            exec(f"from __future__ import annotations\n{ast.unparse(node)}", scope)
    return scope


@pytest.fixture
def windows(monkeypatch):
    with monkeypatch.context() as briefly:
        briefly.setattr(sys, "getwindowsversion", lambda: Version((10, 0)), raising=False)
        constants = runpy.run_path(PYGLET / "libs/win32/constants.py")
    tables = load("libs/win32/winkey.py", {"keymap", "chmap"}, **constants)
    system, window = Mock(), Mock(_hwnd=7, _exclusive_keyboard=False)
    window._get_modifiers.return_value = 0
    theirs = load(
        "window/win32/__init__.py",
        {"_event_key", "_event_char", "_motion_map"},
        keymap=tables["keymap"],
        chmap=tables["chmap"],
        constants=SimpleNamespace(**constants),
        _user32=system,
    )
    window._event_handlers = {
        WM_KEYDOWN: theirs["_event_key"].__get__(window),
        WM_CHAR: theirs["_event_char"].__get__(window),
    }

    def send(message, virtual, scan_code=0, flags=0):
        window.dispatch_event.reset_mock()
        window._event_handlers[message](message, virtual, scan_code << 16 | flags)
        return [one.args[:2] for one in window.dispatch_event.call_args_list]

    monkeypatch.setattr(keyboard_windows, "_library", lambda _: system)
    monkeypatch.setattr(keyboard_windows, "import_module", lambda _: SimpleNamespace(**tables))
    return send, system, lambda: keyboard_windows.WindowsKeyboard(window)


@pytest.mark.parametrize(
    ("virtual", "scan_code", "position"),
    [(ord("Z"), 0x11, key.W), (0xE5, 0x11, key.W), (0x0C, 0x4C, key.NUM_5)],
    ids=["azerty", "input method", "keypad without NumLock"],
)
def test_windows_gives_positions_where_pyglet_does_not(windows, virtual, scan_code, position):
    send, _, patch = windows
    assert send(WM_KEYDOWN, virtual, scan_code) != [("on_key_press", position)]
    patch()
    assert send(WM_KEYDOWN, virtual, scan_code) == [("on_key_press", position)]
    assert send(WM_KEYDOWN, virtual, scan_code, WAS_DOWN) == []
    assert send(WM_KEYUP, virtual, scan_code, WAS_DOWN) == [("on_key_release", position)]


def test_windows_tells_an_arrow_from_the_keypad_and_both_move_the_caret(windows):
    send, _, patch = windows
    patch()
    motion = "on_text_motion", key.MOTION_LEFT
    assert send(WM_KEYDOWN, 0x25, 0x4B, EXTENDED) == [("on_key_press", key.LEFT), motion]
    assert send(WM_KEYDOWN, 0x25, 0x4B) == [("on_key_press", key.NUM_4), motion]


def test_windows_joins_the_halves_of_a_character(windows):
    send, _, patch = windows
    assert send(WM_CHAR, 0xD83D) == [("on_text", "\ud83d")]
    patch()
    assert send(WM_CHAR, 0xD83D) + send(WM_CHAR, 0xDE00) == [("on_text", "\U0001f600")]
    assert send(WM_CHAR, 0xDE00) + send(WM_CHAR, ord("ö")) == [("on_text", "ö")]


def test_the_windows_input_method_is_on_only_for_typing(windows):
    _, system, patch = windows
    keyboard = patch()
    for typing in (False, True, True, False):
        keyboard.set_typing(typing)
    assert [one.args[2] for one in system.ImmAssociateContextEx.call_args_list] == [0, 0x10, 0]


def test_windows_reads_the_layout(windows):
    _, system, patch = windows
    virtual_keys = {0x15: ord("Z"), 0x27: 0xC0}

    def to_unicode(virtual, _code, _state, text, _size, _flags):
        text.value = {ord("Z"): "z", 0xC0: "ö"}[virtual]
        return 1

    system.MapVirtualKeyW = lambda code, kind: virtual_keys.get(code, 0) if kind == 1 else 0
    system.ToUnicode = to_unicode
    layout = patch().layout()
    assert layout.labels == {key.Y: "z", key.SEMICOLON: "ö"}
    assert (layout.find(key.Z), layout.find(key.user_key(0xC0))) == (key.Y, key.SEMICOLON)


@pytest.fixture
def mac(monkeypatch):
    tables = runpy.run_path(PYGLET / "libs/darwin/quartzkey.py")
    view = SimpleNamespace()
    view.__dict__.update(tables, cocoapy=Mock(cfstring_to_string=str), getModifiers=lambda _: 0)
    view = load("window/cocoa/pyglet_view.py", {"getSymbol", "keyDown_"}, **vars(view))
    module, carbon = type("Module", (), {})(), Mock()
    module.__dict__ = view
    monkeypatch.setattr(keyboard_macos, "import_module", lambda _: module)
    monkeypatch.setattr(keyboard_macos, "_carbon", lambda: (carbon, None))
    return module, carbon


def test_macos_gives_a_position_where_pyglet_gives_none(mac):
    view, receiver = mac[0], Mock()
    event = Mock(keyCode=lambda: 0x29, charactersIgnoringModifiers=lambda: "ö", isARepeat=bool)
    view.keyDown_(receiver, event)
    keyboard_macos.MacKeyboard()
    view.keyDown_(receiver, event)
    assert receiver._window.dispatch_event.call_args_list == [
        call("on_key_press", None, 0),
        call("on_key_press", key.SEMICOLON, 0),
    ]
    assert all(view.getSymbol(Mock(keyCode=Mock(return_value=code))) for code in range(128))


def test_the_macos_key_codes_agree_with_pyglets(mac):
    positions = keyboard_macos.POSITIONS
    assert sorted(positions.values()) == sorted(TYPING_KEYS.values())
    for sign in "abcdefghijklmnopqrstuvwxyz0123456789":
        assert positions[getattr(mac[0], f"QZ_{sign}")] == ord(sign)


def test_macos_reads_the_layout(mac):
    def translate(_table, code, *rest):
        length, text = rest[-2:]
        length.value, text[0] = 1, ord("v" if code == 0x2F else "ж")
        return 0

    carbon = mac[1]
    carbon.UCKeyTranslate = translate
    layout = keyboard_macos.MacKeyboard().layout()
    assert (layout.labels[key.W], layout.find(key.V)) == ("ж", key.PERIOD)
    carbon.CFRelease.assert_called_once()
