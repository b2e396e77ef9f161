"""What the game asks of a system's keyboard. `patches/keyboard.py` picks the implementation."""

from game.ui.controls.layout import Layout


class Keyboard:
    """A window's keyboard. Each system overrides what it needs."""

    def layout(self) -> Layout:
        """The layout that is active now."""
        return Layout()

    def set_typing(self, typing: bool) -> None:
        """Say whether a text field has the focus."""

    def forget_pressed_keys(self) -> None:
        """Call this when the release of a key may have been missed."""
