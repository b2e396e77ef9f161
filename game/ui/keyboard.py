"""Positions on the keyboard, what the player's layout has at each, and a system's keyboard.

A position is pyglet's symbol for the key that a US keyboard has there, with NumLock on. Keys that
no layout moves, such as the arrows, are their own positions.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pyglet.window import key

_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./"}
ISO_KEY, RO_KEY, YEN_KEY = key.LESS, key.UNDERSCORE, key.BAR
"""Keys that a US keyboard lacks: beside the left Shift, the right Shift, and Backspace."""

TYPING_KEYS: dict[int, int] = {
    code: ord(sign) for first, row in _ROWS.items() for code, sign in enumerate(row, first)
} | {0x56: ISO_KEY, 0x73: RO_KEY, 0x7D: YEN_KEY}
"""The positions that layouts differ in, by PC scan code."""

KEYPAD: dict[int, int] = {
    code: key.NUM_0 + int(digit)
    for first, row in {0x47: "789", 0x4B: "456", 0x4F: "1230"}.items()
    for code, digit in enumerate(row, first)
} | {0x53: key.NUM_DECIMAL}
"""The positions that NumLock changes, by PC scan code."""


class Layout(NamedTuple):
    """With nothing in it, it stands for the US layout."""

    labels: Mapping[int, str] = {}
    """What each position types."""
    positions: Mapping[int, int] = {}
    """Where each symbol is that pyglet, unpatched, gives under this layout."""

    def find(self, symbol: int) -> int:
        """A symbol that the layout lacks, as Russian lacks V, is at its US position."""
        return self.positions.get(symbol, symbol)


class Keyboard:
    """A window's keyboard. `patches/keyboard.py` picks the subclass for this system."""

    def layout(self) -> Layout:
        """The layout that is active now."""
        return Layout()

    def set_typing(self, typing: bool) -> None:
        """Say whether a text field has the focus."""

    def forget_pressed_keys(self) -> None:
        """Call this when the release of a key may have been missed."""
