"""The keys that start a challenge again: Backspace, and R if that is free.

R is not free if it is bound, or if two share the keyboard, where it is next to one's action key.
"""

from pyglet.window import key

from game.ui.controls.keymap import Keymap
from game.ui.widgets import Callback, Hint


def is_retry_key(keymap: Keymap, symbol: int, people: int = 1) -> bool:
    is_r = symbol == _position_of_r(keymap) and people == 1
    return (is_r or symbol == key.BACKSPACE) and keymap.signal(symbol) is None


def retry_hint(keymap: Keymap, retry: Callback, people: int = 1) -> Hint:
    caption = "R" if is_retry_key(keymap, _position_of_r(keymap), people) else "Backspace"
    return Hint("Y" if keymap.on_pad else caption, "Retry", retry)


def _position_of_r(keymap: Keymap) -> int:
    return keymap.layout.find(ord("r")) or key.R
