"""A side in Paint: its two characters, and the picks and keys of whoever leads them."""

from copy import copy
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, field

from game.sim.frame import IDLE, MISSING, ShortText
from game.sim.grid import NONE, Cell, Direction
from game.sim.match import State
from game.sim.paint.rules import TEAM_SIZE, TEAMS
from game.sim.ticks import Count

_TeamSized = Meta(max_length=TEAM_SIZE)
_Input = Annotated[int, Meta(ge=0, lt=MISSING)]
Side = Literal[0, 1]
PaintSeat = Annotated[int, Meta(ge=0, lt=TEAMS * TEAM_SIZE)]


def side_of(seat: int) -> int:
    """The side that a seat plays on. Where each side has one player, that is the seat itself."""
    return seat % TEAMS


class Step(Struct, frozen=True, array_like=True):
    origin: Cell
    target: Cell
    began: Count
    ticks: Count = 0
    """How long it takes, or 0 for the usual time. `Board.duration_of` gives either."""


class Character(State):
    seat: Side
    """Its side. `Board.seat_of` gives the seat that leads it."""
    who: Side
    kind: ShortText
    """Its name in the roster."""
    spawn: Cell
    at: Cell
    """Where it stands for attacks, which may be beyond the edge. While dead: where it died."""
    facing: Direction
    shield_until: Count
    alive: bool = True
    selected: bool = False
    step: Step | None = None
    acts_at: Count | None = None
    """The tick in which its wind-up takes effect, the way it faces."""
    ready_at: Count = 0
    died_at: Count = 0
    snare: Cell | None = None

    @property
    def holds(self) -> Cell:
        """The cell that others cannot step into."""
        return self.step.target if self.step else self.at

    @property
    def busy(self) -> bool:
        return self.step is not None or self.acts_at is not None


class Partner(State):
    """The picks and keys of one player, where each `Team` has two."""

    picks: Annotated[list[ShortText], Meta(max_length=1)] = field(default_factory=list)
    spawns: Annotated[list[Cell], Meta(max_length=1)] = field(default_factory=list)
    direction: Direction = NONE
    stale_direction: Direction = NONE
    wary_until: Count = 0
    last_input: _Input = IDLE
    queued: _Input = IDLE

    def copy(self) -> Self:
        clone = copy(self)
        clone.picks, clone.spawns = self.picks.copy(), self.spawns.copy()
        return clone


class Team(State):
    """A side, and its player if it has only one. Two players' picks are merged into it."""

    picks: Annotated[list[ShortText], _TeamSized] = field(default_factory=list)
    spawns: Annotated[list[Cell], _TeamSized] = field(default_factory=list)
    characters: Annotated[list[Character], _TeamSized] = field(default_factory=list)
    """Empty until the picks are over."""
    cells: Count = 0
    direction: Direction = NONE
    """The one that is held."""
    stale_direction: Direction = NONE
    """A held direction that starts no step until it is let go or changed."""
    switch_spent: bool = False
    wary_until: Count = 0
    """Until this tick, a step off the edge or into a trap is refused."""
    last_input: _Input = IDLE
    """Kept only where commands are queued, to tell a new press from a key that is held."""
    queued: _Input = IDLE
    """The command that is carried out when the player is free."""

    @property
    def busy(self) -> bool:
        return any(one.busy for one in self.characters)

    def living(self) -> list[Character]:
        return [one for one in self.characters if one.alive]

    def selection(self) -> list[Character]:
        return [one for one in self.characters if one.selected]

    def switch(self) -> None:
        """Select the first, then the second, then both."""
        first, second = self.characters
        first.selected, second.selected = second.selected, first.selected != second.selected

    def copy(self) -> Self:
        clone = copy(self)
        clone.picks, clone.spawns = self.picks.copy(), self.spawns.copy()
        clone.characters = [copy(one) for one in self.characters]
        return clone

    def describe(self, whose: slice = slice(TEAM_SIZE)) -> dict[str, Any]:
        """The plain data for one player, who leads the characters in `whose`."""
        places = [list(one.at) if one.alive else None for one in self.characters]
        return {
            "selected": [one.who + 1 for one in self.characters[whose] if one.selected],
            "cells": self.cells,
            "at": (places or [None] * TEAM_SIZE)[whose],
        }


Player = Team | Partner
"""Where a seat's picks and keys are kept."""
