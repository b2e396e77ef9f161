"""A round of Trails: riders never stop, and die on a wall or on any cell that was ridden before."""

from copy import copy

from game.sim.arena import FLOOR, Arena
from game.sim.dice import Dice
from game.sim.frame import DIRECTION_OF
from game.sim.grid import DIRECTIONS, Cell, Direction, ahead
from game.sim.interface import Match
from game.sim.match import Death, Move, Result, State
from game.sim.ticks import TICKS_PER_SECOND
from tests.third_game.rules import TrailsRules

STEP_TICKS = 4


class Rode(Move, frozen=True):
    to: Cell


class Crashed(Death, frozen=True):
    seat: int
    at: Cell


class Rider(State):
    at: Cell
    facing: Direction


class TrailsMatch(Match, tag="trails"):
    rules: TrailsRules
    arena: Arena
    riders: list[Rider | None]
    """By seat. None for an empty seat, and after a crash."""
    trail: list[Cell]
    tick: int = 0
    result: Result | None = None

    @classmethod
    def start(cls, rules, seed, seats, *, online, rematch_of):
        match, dice = cls(rules, rules.make_arena(seed), [], []), Dice.seeded(seed, 1)
        cells = iter(dice.shuffled(match.arena.ground))
        for seat in [*seats, *[None] * match.capacity][: match.capacity]:
            match.riders.append(Rider(next(cells), dice.choice(DIRECTIONS)) if seat else None)
        match.trail = [rider.at for _, rider in match.living()]
        return match

    @property
    def capacity(self):
        return min(self.rules.max_seats, len(self.arena.ground))

    def living(self):
        return [(seat, rider) for seat, rider in enumerate(self.riders) if rider]

    def is_free(self, cell):
        return self.arena.at(cell) == FLOOR and cell not in self.trail

    def step(self, frame):
        if self.result:
            return []
        for seat, rider in self.living():
            rider.facing = DIRECTION_OF[frame.for_every_seat()[seat]] or rider.facing
        self.tick += 1
        events = [] if self.tick % STEP_TICKS else [self._ride(*one) for one in self.living()]
        if len(living := self.living()) <= 1:
            self.result = Result(living[0][0] if living else None, self.tick, "last_standing")
        elif self.tick >= self.rules.round.time_limit_seconds * TICKS_PER_SECOND:
            self.result = Result(None, self.tick, "time_limit")
        return events

    def leave(self, number):
        self.riders[number] = None

    def step_target(self, event):
        return event.to if isinstance(event, Rode) else None

    def copy(self):
        clone = copy(self)
        clone.riders, clone.trail = [copy(rider) for rider in self.riders], self.trail.copy()
        return clone

    def describe(self):
        return {
            "map": self.arena.rows(),
            "players": [rider and {"at": list(rider.at)} for rider in self.riders],
            "result": self.result and self.result.describe(),
        }

    def is_valid(self):
        return self.arena.is_valid() and len(self.riders) == self.capacity

    def _ride(self, seat, rider):
        cell = ahead(rider.at, rider.facing)
        if not self.is_free(cell):
            self.riders[seat] = None
            return Crashed(seat, rider.at)
        rider.at = cell
        self.trail.append(cell)
        return Rode(seat, cell)
