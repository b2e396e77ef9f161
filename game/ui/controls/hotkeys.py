"""A letter key that does one thing on one screen, unless the player has bound it."""

from pyglet.window import key

from game.ui.controls.key_names import position_caption
from game.ui.controls.keymap import Keymap

QUICK_PLAY_KEY, BOT_KEY = key.Q, key.B
_SHORTCUTS = key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT


def is_hotkey(keymap: Keymap, position: int, pressed: int, modifiers: int) -> bool:
    return pressed == position and not modifiers & _SHORTCUTS and keymap.signal(position) is None


def hotkey_caption(keymap: Keymap, position: int) -> str:
    """Empty if the key is bound."""
    return "" if keymap.signal(position) else position_caption(position, keymap.layout)
