"""The map editor's screens. What needs no window is in `game.editor`."""
