"""Gridbrawl: two arena games on a grid."""

from game import compat
from game.compat import moved

__version__ = "0.1.0"

compat.install(moved.MODULES, moved.NAMES)
