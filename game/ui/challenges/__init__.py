"""Challenges in the window: the list, what shows in play, and the end of a try."""
