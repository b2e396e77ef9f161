"""The keyboard on macOS."""

import ctypes
from ctypes import POINTER, c_uint8, c_uint16, c_uint32, c_ulong, c_void_p
from importlib import import_module
from typing import Any

from pyglet.window import key

from game.ui.keyboard import ISO_KEY, RO_KEY, YEN_KEY, Keyboard, Layout

POSITIONS = {
    code: ord(sign)
    for code, sign in enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `")
    if sign != " "
} | {0x0A: ISO_KEY, 0x5D: YEN_KEY, 0x5E: RO_KEY}
"""By key code. pyglet already reads the keypad and all other keys by theirs."""

_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1


def _carbon() -> tuple[Any, c_void_p]:
    """The library that knows layouts, and the name of the property that holds one."""
    carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.TISGetInputSourceProperty.argtypes = [c_void_p, c_void_p]
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.CFDataGetBytePtr.argtypes = [c_void_p]
    carbon.CFRelease.argtypes = [c_void_p]
    carbon.LMGetKbdType.restype = c_uint8
    carbon.UCKeyTranslate.argtypes = [
        *(c_void_p, c_uint16, c_uint16, c_uint32, c_uint32, c_uint32),
        *(POINTER(c_uint32), c_ulong, POINTER(c_ulong), POINTER(c_uint16)),
    ]
    return carbon, c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")


class MacKeyboard(Keyboard):
    def __init__(self) -> None:
        self._view: Any = import_module("pyglet.window.cocoa.pyglet_view")
        vars(self._view)["getSymbol"] = self._position
        self._carbon, self._layout_property = _carbon()

    def layout(self) -> Layout:
        if not (source := self._carbon.TISCopyCurrentKeyboardLayoutInputSource()):
            return Layout()
        try:
            if not (data := self._carbon.TISGetInputSourceProperty(source, self._layout_property)):
                return Layout()
            table = self._carbon.CFDataGetBytePtr(data)
            labels = {position: self._label(table, code) for code, position in POSITIONS.items()}
        finally:
            self._carbon.CFRelease(source)
        positions: dict[int, int] = {}
        for code, position in POSITIONS.items():
            sign = labels[position][:1].upper()
            if symbol := self._view.keymap.get(code) or self._view.charmap.get(sign):
                positions.setdefault(symbol, position)
        return Layout(labels, positions)

    def _position(self, event: Any) -> int:
        """Replaces pyglet's `getSymbol`, which goes by the letter and is None beyond ASCII."""
        code = event.keyCode()
        return POSITIONS.get(code) or self._view.keymap.get(code) or key.user_key(code)

    def _label(self, table: int, code: int) -> str:
        length, text, kind = c_ulong(), (c_uint16 * 8)(), self._carbon.LMGetKbdType()
        failed = self._carbon.UCKeyTranslate(
            table, code, _ACTION_DISPLAY, 0, kind, _NO_DEAD_KEYS, c_uint32(), 8, length, text
        )
        return "" if failed else bytes(text)[: 2 * length.value].decode("utf-16-le", "ignore")
