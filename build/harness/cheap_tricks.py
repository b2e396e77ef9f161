"""Ways to play Paint that must not beat the hard bot. All have its sight and reaction time."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from operator import add

from game.bots.paint.hill import HillSense
from game.bots.paint.plan import Plan
from game.bots.paint.player import PaintBot
from game.bots.paint.skill import HARD
from game.sim.grid import Cell, distance
from game.sim.paint.abilities import STRIKING
from game.sim.paint.board import Board
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAM_SIZE
from game.sim.paint.setup import side_picks, taken_spawns
from game.sim.paint.team import Character, side_of
from game.sim.ticks import ticks

_CHASE_VALUE = 3.0
"""What a step towards its target is worth: more than any cell's paint."""
_SEARCHED = 400
_AGGRESSIVE = HARD._replace(aggression=2, wariness=0.3)


class _Approach(Plan):
    def closing_in(self, start: int, ends: list[int], prey: list[Cell]) -> list[float]:
        """The worth of each step, to someone who wants to stand beside one of these cells."""

        def beside(spot: int) -> bool:
            return any(distance(self.paths.cell(spot), cell) == 1 for cell in prey)

        nearby = islice(self.paths.spread(start, self.sight.snares), _SEARCHED)
        lead = start if beside(start) else next((way for to, way in nearby if beside(to)), None)
        return [_CHASE_VALUE if end == lead else -_CHASE_VALUE for end in ends]


class _Rush(_Approach):
    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        chase = self.closing_in(start, ends, [rival.cell for rival in self.sight.rivals])
        return list(map(add, chase, super().step_values(one, start, ends)))


class _Camp(_Approach):
    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        if one.who:
            return super().step_values(one, start, ends)
        rivals = self.board.rivals_of(one.seat).characters
        next_back = min(rivals, key=lambda rival: (rival.alive, rival.who))
        return self.closing_in(start, ends, [next_back.spawn])


class _Follow(_Rush):
    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        return (Plan if one.who else _Rush).step_values(self, one, start, ends)


class _Mow(Plan):
    _loops = None


class _Stay(HillSense):
    def is_done_here(self, *position: object) -> bool:
        return False


class _Leave(HillSense):
    def is_done_here(self, board: Board, *position: object) -> bool:
        wait = board.rules.hill.move_wait(board.tick)
        return wait is not None and 2 * wait <= ticks(board.rules.hill.move_every_seconds)


class _Striker(PaintBot):
    """Takes the characters that strike."""

    def pick_character(self, match: PaintMatch) -> str:
        picks, roster = side_picks(match, self.seat), match.rules.characters
        left = (kind for kind in roster if kind not in picks)
        return max(left, key=lambda kind: roster[kind].ability in STRIKING)


class _Attacker(_Striker):
    """Sees where the opponent starts, and starts beside it."""

    def pick_spawn(self, match: PaintMatch) -> Cell | None:
        seats, taken = match.seats_of(1 - side_of(self.seat)), taken_spawns(match)
        theirs = [cell for seat in seats for cell in match.players[seat].spawns]
        if len(theirs) < TEAM_SIZE:
            return None
        free = (cell for cell in self.dice.shuffled(match.arena.ground) if cell not in taken)
        return min(free, key=partial(distance, theirs[len(taken) - TEAM_SIZE]))


class Rusher(_Attacker):
    """Hunts with both characters, and paints only what lies on the way."""

    plan = _Rush


class Camper(_Attacker):
    """Its first character waits at an opponent's spawn cell, while the second paints."""

    plan = _Camp


class Follower(PaintBot):
    """Its first character follows an opponent to spoil its loops, while the second paints."""

    plan = _Follow


class Mower(PaintBot):
    """Mows lanes, and gives no thought to loops."""

    plan = _Mow


class Sitter(_Striker):
    """Stays on the hill until it has moved, and strikes at whoever comes."""

    hill_sense = _Stay


class Squatter(PaintBot):
    """Gives up the second half of each hill, to have the next one painted when it comes."""

    hill_sense = _Leave


TRICKS: dict[str, Callable[[int, int], PaintBot]] = {
    "rusher": partial(Rusher, _AGGRESSIVE),
    "camper": partial(Camper, _AGGRESSIVE),
    "follower": partial(Follower, HARD),
    "mower": partial(Mower, HARD),
    "sitter": partial(Sitter, _AGGRESSIVE),
    "squatter": partial(Squatter, HARD),
}
TRIED_IN = {
    "paint": ("rusher", "camper"),
    "land-grab": ("rusher", "camper", "follower", "mower"),
    "paint-the-hill": ("rusher", "camper", "sitter", "squatter"),
}
"""The tricks that each rules file in `config` is tested against."""
