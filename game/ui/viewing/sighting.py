"""A living figure, as the camera and the edge marks know it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.frame import MAX_SEATS
from game.ui.draw.camera import Point

Sides = Sequence[int]
"""By seat, its `theme.side_of`. Team-mates have the same."""
NO_TEAMS: Sides = range(MAX_SEATS)
Emblems = Sequence[int]
"""By seat, the index of its emblem."""
OWN_EMBLEMS: Emblems = range(MAX_SEATS)


class Sighting(NamedTuple):
    seat: int
    at: Point
    who: int = 0
    """Which of the seat's figures it is."""
    in_line_with: tuple[int, ...] = ()
    """The seats that it could hit by turning."""
    aims_at: tuple[int, ...] = ()
    """The seats that it could hit as it faces."""
