"""What an *Open folder* button does."""

from pathlib import Path

from game.files.programs import open_folder
from game.ui.language import _
from game.ui.screens.interfaces import Window


def show_folder(window: Window, folder: Path) -> None:
    if not open_folder(folder):
        window.toast(_("No file manager could open {folder}", folder=folder))
