"""Living figures and places that matter, as the camera and the edge marks know them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.sim.frame import MAX_SEATS
from game.sim.grid import Cell
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.theme import Colour

Sides = Sequence[int]
"""By seat, a number that team-mates share, such as its `colour_index`."""
NO_TEAMS: Sides = range(MAX_SEATS)
Emblems = Sequence[int]
"""By seat, the index of its emblem."""
OWN_EMBLEMS: Emblems = range(MAX_SEATS)
Sign = Callable[[Canvas, float, float, float], None]
"""Draws itself around a point, at a size."""


class Landmark(NamedTuple):
    cells: Sequence[Cell]
    colour: Colour
    sign: Sign


class Sighting(NamedTuple):
    seat: int
    at: Point
    who: int = 0
    """Which of the seat's figures it is."""
    in_line_with: tuple[int, ...] = ()
    """The seats that it could hit by turning."""
    aims_at: tuple[int, ...] = ()
    """The seats that it could hit as it faces."""
