"""Makes a window's `on_key_press` and `on_key_release` give positions, which pyglet drops.

Positions are described in `game.ui.keyboard`. Each system's patches have their own file.
"""

import sys

import pyglet
from pyglet.window import BaseWindow

from game.ui.keyboard import Keyboard


def prepare_keyboard() -> None:
    """Call this before a window is made."""
    if sys.platform == "linux" and not pyglet.options.headless:
        from game.ui.patches.keyboard_x11 import use_utf8

        use_utf8()


def patch_keyboard(window: BaseWindow) -> Keyboard:
    if pyglet.options.headless:
        return Keyboard()
    if sys.platform == "win32":
        from game.ui.patches.keyboard_windows import WindowsKeyboard

        return WindowsKeyboard(window)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy skips a branch for another system)
        from game.ui.patches.keyboard_macos import MacKeyboard

        return MacKeyboard()
    else:
        from game.ui.patches.keyboard_x11 import X11Keyboard

        return X11Keyboard(window)
