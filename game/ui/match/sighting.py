"""A living figure, as the camera and the edge marks know it."""

from typing import NamedTuple

from game.ui.draw.camera import Point


class Sighting(NamedTuple):
    seat: int
    at: Point
    who: int = 0
    """Which of the seat's figures it is."""
    in_line_with: tuple[int, ...] = ()
    """The seats that it could hit by turning."""
    aims_at: tuple[int, ...] = ()
    """The seats that it could hit as it faces."""
