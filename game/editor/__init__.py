"""The map editor below its window. Start at `document.py`."""

from game.editor.signs import signs_of

__all__ = ["signs_of"]
