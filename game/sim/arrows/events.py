"""What can happen in a tick of Arrows."""

from game.sim.grid import Cell, Direction
from game.sim.match import Counts, Death, Event, Move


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

    def counts(self) -> Counts:
        return [(self.seat, "shots")]


class Hit(Event, frozen=True):
    seat: int
    at: Cell
    shielded: bool
    shooters: tuple[int, ...] = ()

    def counts(self) -> Counts:
        return [(seat, "hits") for seat in self.shooters]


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
