"""A map as another tool wrote it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.sim.grid import MAX_SIDE
from game.text import joined, message

LONGEST_SIDE = MAX_SIDE + 2
"""It leaves room for a border of walls, which can be taken off."""

Cells = Sequence[Sequence[str]]
"""Rows of signs, which need not be of one length. In a table, a sign may be a whole number."""


class MapError(ValueError):
    """As a string, it tells the player why a text gives no map."""


class Legend(NamedTuple):
    meanings: Mapping[str, str]
    """The game's sign for each of the map's."""
    unsure: tuple[str, ...] = ()
    """The signs whose meaning is only a suggestion."""


class SourceMap(NamedTuple):
    cells: Cells
    legend: Legend
    notes: tuple[str, ...] = ()
    """What was assumed in finding the cells."""
    label: str = ""
    """What tells it from the text's other maps: its layer's name, or its title."""
    title: str = ""


def check_size(width: int, height: int, most: int = LONGEST_SIDE) -> None:
    if max(width, height) > most:
        size = message("That map is {width} by {height}.", width=width, height=height)
        raise MapError(joined([size, message("A side has at most {most} cells.", most=MAX_SIDE)]))
