"""Two ways to play Paint that must not beat the hard bot. Both have its sight and reaction time."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.bots.paint.plan import Plan
from game.bots.paint.player import PaintBot
from game.bots.paint.skill import HARD
from game.sim.grid import Cell, distance
from game.sim.paint.abilities import STRIKING
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAM_SIZE
from game.sim.paint.team import Character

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
        return [
            sum(pair) for pair in zip(chase, super().step_values(one, start, ends), strict=True)
        ]


class _Camp(_Approach):
    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        if one.who:
            return super().step_values(one, start, ends)
        rivals = self.board.teams[1 - one.seat].characters
        next_back = min(rivals, key=lambda rival: (rival.alive, rival.who))
        return self.closing_in(start, ends, [next_back.spawn])


class _Attacker(PaintBot):
    """Takes the characters that strike, sees where the opponent starts, and starts beside it."""

    def pick_character(self, match: PaintMatch) -> str:
        picks, roster = match.teams[self.seat].picks, match.rules.characters
        left = (kind for kind in roster if kind not in picks)
        return max(left, key=lambda kind: roster[kind].ability in STRIKING)

    def pick_spawn(self, match: PaintMatch) -> Cell | None:
        mine, theirs = match.teams[self.seat].spawns, match.teams[1 - self.seat].spawns
        if len(theirs) < TEAM_SIZE:
            return None
        free = (cell for cell in match.arena.ground if cell not in mine + theirs)
        return min(free, key=partial(distance, theirs[len(mine)]))


class Rusher(_Attacker):
    """Hunts with both characters, and paints only what lies on the way."""

    plan = _Rush


class Camper(_Attacker):
    """Its first character waits at an opponent's spawn cell, while the second paints."""

    plan = _Camp


TRICKS: dict[str, Callable[[int, int], PaintBot]] = {
    "rusher": partial(Rusher, _AGGRESSIVE),
    "camper": partial(Camper, _AGGRESSIVE),
}
