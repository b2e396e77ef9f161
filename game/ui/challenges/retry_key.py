"""The key that starts a challenge again: R, or Backspace for a player whose R is bound."""

from pyglet.window import key

from game.ui.controls.keymap import Keymap
from game.ui.widgets import Callback, Hint


def is_retry_key(keymap: Keymap, symbol: int) -> bool:
    return symbol in (_position_of_r(keymap), key.BACKSPACE) and keymap.signal(symbol) is None


def retry_hint(keymap: Keymap, retry: Callback) -> Hint:
    caption = "R" if is_retry_key(keymap, _position_of_r(keymap)) else "Backspace"
    return Hint("Y" if keymap.on_pad else caption, "Retry", retry)


def _position_of_r(keymap: Keymap) -> int:
    return keymap.layout.find(ord("r")) or key.R
