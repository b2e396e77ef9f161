"""Shortcuts such as copy and paste, on any layout."""

from pyglet.window import key

from game.ui.keyboard import Layout


def shortcut(position: int, modifiers: int, layout: Layout, letters: str = "acvx") -> str | None:
    """The letter, if this is Ctrl (Cmd on a Mac) with one of these, wherever the layout has it."""
    # Windows reports AltGr as Ctrl and Alt, and on some keyboards AltGr with V types @.
    if modifiers & (key.MOD_ACCEL | key.MOD_ALT) != key.MOD_ACCEL:
        return None
    return next((letter for letter in letters if layout.find(ord(letter)) == position), None)


def is_full_screen_key(symbol: int, modifiers: int) -> bool:
    with_alt = bool(modifiers & key.MOD_ALT)
    return symbol == key.F11 or (symbol == key.ENTER and with_alt)
