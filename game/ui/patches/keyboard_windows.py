"""The keyboard on Windows."""

import ctypes
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyglet.window import key

from game.ui.keyboard import KEYPAD, TYPING_KEYS, Keyboard, Layout

WM_KEYDOWN, WM_KEYUP, WM_CHAR, WM_SYSKEYDOWN, WM_SYSKEYUP = 0x100, 0x101, 0x102, 0x104, 0x105
_EXTENDED, _WAS_DOWN = 1 << 24, 1 << 30
_VK_CLEAR, _VK_PACKET = 0x0C, 0xE7
_MAPVK_VSC_TO_VK, _MAPVK_VK_TO_CHAR = 1, 2
_KEEP_DEAD_KEY_STATE = 4
_IACE_DEFAULT = 0x10
_POSITIONS = TYPING_KEYS | KEYPAD

_Handler = Callable[[int, int, int], int | None]


def _library(name: str) -> Any:
    return vars(ctypes)["WinDLL"](name)


class WindowsKeyboard(Keyboard):
    def __init__(self, window: Any) -> None:
        self._window = window
        self._user32, self._imm32 = _library("user32"), _library("imm32")
        self._tables = import_module("pyglet.libs.win32.winkey")
        self._high_surrogate = ""
        handlers = window._event_handlers
        self._pyglets_key: _Handler = handlers[WM_KEYDOWN]
        self._pyglets_char: _Handler = handlers[WM_CHAR]
        handlers |= dict.fromkeys((WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP), self._key)
        handlers[WM_CHAR] = self._char
        self._typing = True
        self.set_typing(False)

    def layout(self) -> Layout:
        labels, positions = {}, {key.user_key(_VK_CLEAR): key.NUM_5}
        nothing_held, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        for code, position in TYPING_KEYS.items():
            if virtual := self._user32.MapVirtualKeyW(code, _MAPVK_VSC_TO_VK):
                count = self._user32.ToUnicode(
                    virtual, code, nothing_held, text, len(text), _KEEP_DEAD_KEY_STATE
                )
                # A dead key gives -1, and its accent.
                labels[position] = text.value[: abs(count)]
                positions.setdefault(self._pyglets_symbol(virtual), position)
        return Layout(labels, positions)

    def set_typing(self, typing: bool) -> None:
        """pyglet leaves the input method on, and it takes the letter keys for itself."""
        if typing != self._typing:
            self._typing = typing
            self._imm32.ImmAssociateContextEx(
                ctypes.c_void_p(self._window._hwnd), None, _IACE_DEFAULT if typing else 0
            )

    def _key(self, message: int, virtual: int, details: int) -> int | None:
        """pyglet reads only the virtual key, which changes with the layout and NumLock."""
        position = _POSITIONS.get(details >> 16 & 0xFF)
        # The arrows and media keys are extended: they share other keys' scan codes.
        if position is None or details & _EXTENDED or virtual == _VK_PACKET:
            return self._pyglets_key(message, virtual, details)
        modifiers = self._window._get_modifiers(details)
        if message in (WM_KEYUP, WM_SYSKEYUP):
            self._window.dispatch_event("on_key_release", position, modifiers)
            return None
        if not details & _WAS_DOWN:
            self._window.dispatch_event("on_key_press", position, modifiers)
        # For a repeat, pyglet sends the caret's motion and no key event.
        return self._pyglets_key(message, virtual, details | _WAS_DOWN)

    def _char(self, message: int, unit: int, details: int) -> int | None:
        """pyglet sends each UTF-16 half of a character, such as an emoji, as text."""
        high, self._high_surrogate = self._high_surrogate, ""
        if 0xD800 <= unit < 0xDC00:
            self._high_surrogate = chr(unit)
            return 0
        text = (high + chr(unit)).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        return self._pyglets_char(message, ord(text), details) if text else 0

    def _pyglets_symbol(self, virtual: int) -> int:
        sign = self._user32.MapVirtualKeyW(virtual, _MAPVK_VK_TO_CHAR)
        named: int | None = self._tables.keymap.get(virtual) or self._tables.chmap.get(sign)
        return named or key.user_key(virtual)
