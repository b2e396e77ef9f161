"""What can happen in a tick of Arrows."""

from game.sim.grid import Cell, Direction
from game.sim.match import Death, Event, Move


class Stepped(Move, frozen=True):
    origin: Cell


class Bumped(Move, frozen=True):
    """A step failed."""

    direction: Direction


class Shot(Move, frozen=True):
    origin: Cell
    direction: Direction
    end: Cell
    """The cell of whatever stopped the arrow."""


class Hit(Event, frozen=True):
    seat: int
    at: Cell
    shielded: bool


class Died(Death, frozen=True):
    seat: int
    at: Cell
    killers: tuple[int, ...]


class Entered(Event, frozen=True):
    """A fighter returned or joined."""

    seat: int
    at: Cell


class LifeDropped(Event, frozen=True):
    at: Cell


class LifeTaken(Event, frozen=True):
    seat: int
    at: Cell
