"""Files dropped on the real window, by X11's drag-and-drop protocol."""

import os
import time
from ctypes import POINTER, byref, c_ubyte, c_ulong, cast
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.ui.patches.drops import paths_in
from tests.ui.patches.test_keyboard import load

REPLAY = Path(__file__).parents[2] / "session" / "replays" / "paint-version-1.replay"


def drop(display, desk, uris, kind="text/uri-list", *, long_list=False):
    """Act as a file manager. Returns whether the window said that it took the drop."""
    x = import_module("pyglet.libs.x11.xlib")
    link, target = x.XOpenDisplay(display.encode()), int(desk.window)
    source = x.XCreateSimpleWindow(link, x.XDefaultRootWindow(link), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return x.XInternAtom(link, name.encode(), False)

    def put(window, name, form, bits, data):
        x.XChangeProperty(
            link, window, name, form, bits, 0, cast(data, POINTER(c_ubyte)), len(data)
        )

    def send(name, *data):
        event = x.XEvent()
        message = event.xclient
        message.type, message.window, message.format = x.ClientMessage, target, 32
        message.message_type = atom(name)
        message.data.l[: len(data) + 1] = source, *data
        x.XSendEvent(link, target, False, 0, byref(event))

    try:
        x.XSetSelectionOwner(link, atom("XdndSelection"), source, 0)
        put(source, atom("XdndTypeList"), atom("ATOM"), 32, (c_ulong * 1)(atom(kind)))
        send("XdndEnter", 5 << 24 | long_list, 0 if long_list else atom(kind))
        send("XdndPosition", 0, 100 << 16 | 100, 0, atom("XdndActionCopy"))
        send("XdndDrop", 0, 0)
        deadline, event = time.perf_counter() + 20, x.XEvent()
        while time.perf_counter() < deadline:
            if not x.XPending(link):
                time.sleep(0.01)
                continue
            x.XNextEvent(link, byref(event))
            if event.type == x.SelectionRequest:
                asked, reply = event.xselectionrequest, x.XEvent()
                put(target, asked.property, asked.target, 8, (c_ubyte * len(uris))(*uris))
                reply.xselection.type = x.SelectionNotify
                for field in ("requestor", "selection", "target", "property"):
                    setattr(reply.xselection, field, getattr(asked, field))
                x.XSendEvent(link, target, False, 0, byref(reply))
            elif event.xclient.message_type == atom("XdndFinished"):
                return bool(event.xclient.data.l[1])
        raise TimeoutError(desk.output())
    finally:
        x.XCloseDisplay(link)


@pytest.mark.parametrize(
    ("uris", "paths"),
    [
        (b"file:///a%20b/c%23.yaml\r\n", ["/a b/c#.yaml"]),
        (b"# note\r\nfile://host/a\r\nfile:/b\r\n\0", ["/a", "/b"]),
        (b"https://example.org/a.yaml", []),
    ],
)
def test_only_files_are_taken_from_a_list(uris, paths):
    assert paths_in(uris) == paths


def test_a_drop_opens_a_file_and_asks_before_it_ends_a_match(open_game, display, home, tmp_path):
    good, bad = tmp_path / "my rules.yaml", tmp_path / os.fsdecode(b"bad\xff.yaml")
    good.write_text("mode: paint\n")
    bad.write_text("mode: [\n")
    desk = open_game()
    assert not drop(display, desk, b"words", "text/plain")
    assert drop(display, desk, good.as_uri().encode(), long_list=True)
    desk.wait_for("shared_map")
    desk.press("Return")
    desk.wait_for(match := "pick_characters")

    assert drop(display, desk, bad.as_uri().encode())
    assert drop(display, desk, good.as_uri().encode())
    desk.wait_for("shared_map")
    desk.press("Escape")
    desk.wait_for(match)

    assert drop(display, desk, good.as_uri().encode())
    desk.wait_for("shared_map")
    desk.press("Return")
    desk.wait_for("leave_this_match")
    desk.press("Right", "Return")
    desk.wait_for(match)

    assert drop(display, desk, REPLAY.as_uri().encode())
    desk.wait_for("leave_this_match")
    desk.press("Right", "Return")
    desk.wait_for("replay")


def test_pyglet_alone_still_raises_on_a_short_list_of_types():
    theirs = load("window/xlib/__init__.py", {"_event_drag_enter"}, XDND_VERSION=5)
    event = Mock()
    event.xclient.data.l = (c_ulong * 5)()
    with pytest.raises(TypeError):
        theirs["_event_drag_enter"](Mock(), event)
