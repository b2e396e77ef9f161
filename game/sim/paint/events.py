"""What can happen in a tick of Paint.

`seat` is the player's, from which `side_of` gives the side. `who` is a character's place in its
team, from 0.
"""

from typing import Literal

from game.sim.grid import Cell, Direction
from game.sim.match import Counts, Death, Event, Move
from game.sim.paint.rules import Ability

Refusal = Literal[
    "obstacle", "trap", "outside", "cut_off", "taken", "contested", "twice", "unknown"
]
Cause = Literal["fall", "trap", "snare", "attack"]


class Picked(Event, frozen=True):
    seat: int


class Undone(Event, frozen=True):
    seat: int


class Refused(Event, frozen=True):
    seat: int
    why: Refusal


class TimedOut(Event, frozen=True):
    """The time for a pick ran out, and what this seat had not picked was picked at random."""

    seat: int


class CountedDown(Event, frozen=True):
    number: int
    """3, 2, 1, and 0 as play starts."""


class Switched(Move, frozen=True):
    pass


class Queued(Move, frozen=True):
    """A command was kept for when the player is free."""


class SetOff(Move, frozen=True):
    who: int


class Balked(Move, frozen=True):
    """A command that was refused."""

    who: int
    direction: Direction
    why: Literal["blocked", "teetering", "cooling"]


class WoundUp(Move, frozen=True):
    who: int


class Acted(Event, frozen=True):
    seat: int
    who: int
    ability: Ability
    origin: Cell
    direction: Direction
    cells: tuple[Cell, ...]

    def counts(self) -> Counts:
        return [(self.seat, "shots")]


class Exploded(Event, frozen=True):
    seat: int
    cells: tuple[Cell, ...]


class Painted(Event, frozen=True):
    seat: int
    at: Cell


class Enclosed(Event, frozen=True):
    """These cells took a side's paint at once. None of them has a `Painted` for it."""

    side: int
    cells: tuple[Cell, ...]


class Deflected(Event, frozen=True):
    """A shield stopped an attack."""

    at: Cell
    attackers: tuple[int, ...] = ()

    def counts(self) -> Counts:
        return [(seat, "hits") for seat in self.attackers]


class Fallen(Death, frozen=True):
    seat: int
    who: int
    at: Cell
    cause: Cause
    killers: tuple[int, ...] = ()
    ability: Ability | None = None
    """The enemy's ability that did it, if one did."""

    def counts(self) -> Counts:
        hits: Counts = [(seat, "hits") for seat in self.killers]
        return super().counts() + hits


class Reborn(Event, frozen=True):
    seat: int
    who: int
    at: Cell
