"""Files dropped on the window: switched on, and mended on X11."""

import os
from ctypes import POINTER, byref, cast, string_at
from importlib import import_module
from typing import Any
from urllib.parse import unquote_to_bytes

import arcade


class FileDropWindow(arcade.Window):
    """Gets `on_file_drop`. Arcade does not pass on pyglet's `file_drops` argument."""

    @property
    def _file_drops(self) -> bool:
        return True

    @_file_drops.setter
    def _file_drops(self, _wanted: bool) -> None:
        """pyglet's constructor sets it to False."""

    def mend_drops(self) -> None:
        if hasattr(self, "_xdnd_atoms"):
            _XdndTarget(self).install()


def paths_in(uri_list: bytes) -> list[str]:
    """The local files in a `text/uri-list`."""
    paths = []
    for line in uri_list.rstrip(b"\0").splitlines():
        if line.startswith(b"file:"):
            after_host = line[5:].removeprefix(b"//")
            paths.append(os.fsdecode(unquote_to_bytes(b"/" + after_host.partition(b"/")[2])))
    return paths


class _XdndTarget:
    """Replaces three of pyglet's handlers for X11's drag-and-drop protocol.

    pyglet raises when the source offers three types or fewer, when what is dropped is not a
    file, and when a name is not UTF-8. It also sends XdndFinished to the wrong window, so the
    source waits for it.
    """

    def __init__(self, window: Any) -> None:
        self._window = window
        self._atoms = window._xdnd_atoms
        self._xlib = import_module("pyglet.libs.x11.xlib")
        self._pyglets_drop = window._event_drag_drop

    def install(self) -> None:
        self._window._event_drag_enter = self._enter
        self._window._event_drag_drop = self._drop
        self._window._event_handlers[self._xlib.SelectionNotify] = self._receive

    def _enter(self, event: Any) -> None:
        window, (source, flags, *types) = self._window, event.xclient.data.l
        if flags & 1:
            data, count, _ = window.get_single_property(source, self._atoms["XdndTypeList"], 0)
            types = cast(data, POINTER(self._xlib.Atom))[:count]
            self._xlib.XFree(data)
        files = self._atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    def _drop(self, event: Any) -> None:
        if self._window._xdnd_format:
            self._pyglets_drop(event)
        else:
            self._finish(event.xclient.data.l[0], accepted=False)

    def _receive(self, event: Any) -> None:
        window, notice = self._window, event.xselection
        if notice.selection != self._atoms["XdndSelection"] or not window._xdnd_format:
            return
        paths = []
        if notice.property:
            data, count, _ = window.get_single_property(notice.requestor, notice.property, 0)
            paths = paths_in(string_at(data, count))
            self._xlib.XFree(data)
        self._finish(window._xdnd_source, accepted=bool(paths))
        window.dispatch_event("on_file_drop", 0, 0, paths)

    def _finish(self, source: int, *, accepted: bool) -> None:
        xlib, display = self._xlib, self._window._x_display
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, source, 32
        message.message_type = self._atoms["XdndFinished"]
        action = self._atoms["XdndActionCopy"] if accepted else 0
        message.data.l[:3] = self._window._window, accepted, action
        xlib.XSendEvent(display, source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(display)
