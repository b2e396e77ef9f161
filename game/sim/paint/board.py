"""The state of a Paint match, and the questions that its rules, bots and screens ask of it."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from game.sim.arena import OUTSIDE, Arena
from game.sim.defaults import BaseMatch
from game.sim.grid import Cell
from game.sim.match import Result
from game.sim.paint.rules import PaintRules, Talent
from game.sim.paint.team import Character, Side, Team
from game.sim.ticks import TICKS_PER_SECOND, Count, at_least_a_tick, ticks

COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND

Strokes = list[tuple[int, Cell]]
"""Who paints which cell in this tick. All are applied together at its end."""


class Phase(IntEnum):
    CHARACTERS = 0
    SPAWNS = 1
    COUNTDOWN = 2
    PLAY = 3


class Bomb(Struct, frozen=True, array_like=True):
    seat: Side
    at: Cell
    explodes_at: Count


class Board(BaseMatch):
    """The fields of a Paint match, without the code that advances it."""

    rules: PaintRules
    arena: Arena
    paint: bytearray
    """For each cell 0, or the number of the player whose colour it has."""
    teams: tuple[Team, Team]
    bombs: Annotated[list[Bomb], Meta(max_length=5000)] = field(default_factory=list)
    phase: Phase = Phase.CHARACTERS
    countdown: Annotated[int, Meta(ge=0, le=COUNTDOWN_TICKS)] = COUNTDOWN_TICKS
    tick: Count = 0
    """The match's clock, which starts after the countdown."""
    result: Result | None = None

    @property
    def step_ticks(self) -> int:
        return at_least_a_tick(self.rules.players.step_seconds)

    def everyone(self) -> list[Character]:
        return self.teams[0].characters + self.teams[1].characters

    def talent(self, character: Character) -> Talent:
        return self.rules.characters[character.kind]

    def held_cells(self) -> list[Cell]:
        return [one.holds for one in self.everyone() if one.alive]

    def targets(self, seat: int) -> list[Character]:
        """The opponents of a seat that its attacks can reach."""
        return [one for one in self.teams[1 - seat].living() if self.arena.at(one.at) != OUTSIDE]

    def snares_against(self, seat: int) -> list[Cell]:
        return [one.snare for one in self.teams[1 - seat].characters if one.snare]

    def reborn_at(self, character: Character) -> int:
        return character.died_at + ticks(self.rules.players.respawn_seconds)
