"""What Enter starts in the main menu."""

from game.ui.screens.interfaces import Window


def note_played(window: Window, entry: str) -> None:
    """`entry` is the id of the main menu's button, then perhaps `/` and a choice within it."""
    if window.settings.last_played != entry:
        window.remember(last_played=entry)
