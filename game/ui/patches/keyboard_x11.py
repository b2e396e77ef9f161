"""The keyboard on X11."""

import ctypes
import locale
import unicodedata
from importlib import import_module
from typing import Any

from pyglet.window import key

from game.ui.keyboard import KEYPAD, RO_KEY, TYPING_KEYS, YEN_KEY, Keyboard, Layout

xlib: Any = import_module("pyglet.libs.x11.xlib")

# A keycode is the scan code plus 8, but for the two Japanese keys.
_TYPING_KEYS = {
    {RO_KEY: 97, YEN_KEY: 132}.get(position, code + 8): position
    for code, position in TYPING_KEYS.items()
}
_POSITIONS = _TYPING_KEYS | {code + 8: position for code, position in KEYPAD.items()}
_CORE_KEYBOARD = 0x100
_GROUP_SHIFT = 13
_GROUP_MASK = 3 << _GROUP_SHIFT
_DEAD_KEYS = dict(enumerate("`\xb4^~\xaf\u02d8\u02d9\xa8\xb0\u02dd\u02c7\xb8\u02db", 0xFE50))
"""What is printed on accent keys, by keysym from dead_grave to dead_ogonek."""


def use_utf8() -> None:
    """Unless the locale is called UTF-8, pyglet decodes keys as ASCII and raises on any other.

    Xlib gives UTF-8 in every locale that it knows. In one that it does not, it has no input method.
    """
    if not xlib.XSupportsLocale():
        locale.setlocale(locale.LC_CTYPE, "C")
    vars(import_module("pyglet.window.xlib"))["_have_utf8"] = True


class X11Keyboard(Keyboard):
    def __init__(self, window: Any) -> None:
        self._window = window
        self._first_handle = window._window
        window._event_text_symbol = self._text_and_position

    def layout(self) -> Layout:
        if not self._window._x_ic:  # The window is closed.
            return Layout()
        # XkbStateRec has 18 bytes, of which the first is the group: one of up to four layouts.
        state = (ctypes.c_ubyte * 32)()
        xlib._lib.XkbGetState(self._window._x_display, _CORE_KEYBOARD, state)
        group = state[0] << _GROUP_SHIFT
        labels, positions = {}, {key.user_key(code): place for code, place in _POSITIONS.items()}
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=self._window._x_display, state=group)
        for code, position in _TYPING_KEYS.items():
            event.keycode, keysym = code, self._keysym(code, group)
            labels[position] = _DEAD_KEYS.get(keysym) or self._text(event)
            positions.setdefault(keysym, position)
        for code, position in _TYPING_KEYS.items():
            positions.setdefault(self._keysym(code, group | xlib.ShiftMask), position)
        return Layout(labels, positions)

    def forget_pressed_keys(self) -> None:
        """pyglet swallows the next press of a key whose release it has missed."""
        getattr(self._window, "pressed_keys", set()).clear()

    def _text_and_position(self, event: Any) -> tuple[str, int]:
        """Replaces pyglet's `_event_text_symbol`.

        That one gives a symbol that changes with the layout, Shift and NumLock, and raises on a key
        that types two characters.
        """
        # The filter sets the keycode to 0 when it composes a letter, so this comes first.
        position = self._position(event.xkey)
        # Full screen makes a new X window, but pyglet leaves the input method on the first one.
        composing = xlib.XFilterEvent(event, self._first_handle)
        text = "" if composing or event.type != xlib.KeyPress else self._text(event.xkey)
        return "".join(sign for sign in text if unicodedata.category(sign) != "Cc"), position

    def _position(self, event: Any) -> int:
        """0 for an event that carries only composed text."""
        code: int = event.keycode
        if not code or code in _POSITIONS:
            return _POSITIONS.get(code, 0)
        # Other keys go by meaning, since people swap Caps Lock with Esc or Ctrl.
        keysym = self._keysym(code, event.state & _GROUP_MASK)
        return keysym if keysym in vars(key)["_key_names"] else key.user_key(code)

    def _keysym(self, code: int, state: int) -> int:
        keysym, used = ctypes.c_ulong(), ctypes.c_uint()
        xlib._lib.XkbLookupKeySym(
            self._window._x_display, code, state, ctypes.byref(used), ctypes.byref(keysym)
        )
        return keysym.value

    def _text(self, event: Any) -> str:
        buffer, status = ctypes.create_string_buffer(1024), ctypes.c_int()
        count = xlib.Xutf8LookupString(self._window._x_ic, event, buffer, len(buffer), None, status)
        return buffer.value[:count].decode(errors="ignore")
