"""What a bot knows of the others: what the screen showed, a reaction time ago."""

from bisect import bisect_left
from collections import deque
from typing import NamedTuple

from game.bots.arrows.skill import Skill
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.pickups import NO_EFFECT, Effect, Pickup
from game.sim.grid import Cell, Direction

_LIVES_IN_VIEW = 12
"""On either side of the bot: extra lives that nobody takes can fill the largest arena."""


class Rival(NamedTuple):
    """An opponent as observed. A person could work out these timers from the screen too."""

    at: Cell
    facing: Direction
    next_step: int
    next_shot: int
    shield_until: int
    effect: Effect = NO_EFFECT


class _Observation(NamedTuple):
    tick: int
    own_cell: Cell
    rivals: list[Rival]
    extra_lives: list[Cell]
    pickups: tuple[Pickup, ...]


class Sight:
    """A delay line of observations, which gives a bot its reaction time."""

    def __init__(self, seat: int, skill: Skill) -> None:
        self._seat, self._skill = seat, skill
        self._observations: deque[_Observation] = deque(maxlen=skill.reaction + 1)

    def look(self, match: ArrowsMatch, own_cell: Cell) -> bool:
        """Record a tick. Returns whether the oldest record is a reaction time old."""
        # Online, a tick can repeat or jump. Neither may make the bot quicker.
        if not self._observations or self._observations[-1].tick != match.tick:
            rivals = [
                Rival(
                    one.at,
                    one.facing,
                    one.next_step,
                    one.next_shot,
                    one.shield_until,
                    match.effect_of(one) if one.pickup and self._skill.wary else NO_EFFECT,
                )
                for seat, one in match.living()
                if seat != self._seat and not match.are_team_mates(seat, self._seat)
            ]
            middle = bisect_left(match.extra_lives, own_cell)
            lives = match.extra_lives[max(0, middle - _LIVES_IN_VIEW) : middle + _LIVES_IN_VIEW]
            self._observations.append(
                _Observation(match.tick, own_cell, sorted(rivals), lives, match.pickups)
            )
        return len(self._observations) > self._skill.reaction

    def rivals(self, match: ArrowsMatch) -> list[Rival]:
        """The living opponents, each where the bot expects it when this tick's arrows fly."""
        return [self._extrapolated(rival, match) for rival in self._observations[0].rivals]

    def extra_lives(self) -> list[Cell]:
        """Those that it saw, and has not walked over since."""
        return self._unvisited(self._observations[0].extra_lives)

    def pickups(self) -> list[Cell]:
        """Those that it saw, and has not walked over since."""
        return self._unvisited([pickup.at for pickup in self._observations[0].pickups])

    def _unvisited(self, cells: list[Cell]) -> list[Cell]:
        visited = [seen.own_cell for seen in self._observations] if cells else []
        return [cell for cell in cells if cell not in visited]

    def _extrapolated(self, rival: Rival, match: ArrowsMatch) -> Rival:
        if not rival.next_step or rival.next_step < self._observations[0].tick:
            return rival
        pace = match.step_ticks(rival.effect)
        steps = min(self._skill.lead, (match.tick - rival.next_step) // pace + 1)
        own_cell, cell = self._observations[-1].own_cell, rival.at
        for further in match.terrain.ray(cell, rival.facing, steps):
            if further == own_cell:
                break
            cell = further
        return rival._replace(at=cell)
