"""The map editor below its window. Start at `document.py`."""
