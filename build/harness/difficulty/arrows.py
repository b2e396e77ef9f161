"""A player of Arrows challenges: the game's bot, with a goal to walk to."""

from collections.abc import Collection
from heapq import heappop, heappush

from game.bots.arrows.hunter import Hunter
from game.bots.arrows.lanes import exposure
from game.bots.arrows.route import CRATE_STEPS
from game.bots.arrows.sight import Rival
from game.bots.arrows.skill import EASY, HARD, NORMAL
from game.sim.arena import FLOOR
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.challenge.attempt import Attempt
from game.sim.challenge.keys import Challenge
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DIRECTIONS, NONE, Cell, Direction, distance, neighbours
from harness.challenges import Hands, Policy

_SKILLS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
_WATCHED_STEPS = 4
"""How many steps it goes round to avoid one cell that a rival faces."""
_MOST_LIVES = 9
"""A rival with more lives is not worth an arrow, unless the goal is to kill."""
_FIGHTS = ("win", "kills")


def player(level: str, seed: int, challenge: Challenge, attempt: Attempt) -> Policy:
    return Hands(_Seeker(level, seed, challenge, attempt).press).press  # type: ignore[arg-type]


class _Seeker(Hunter):
    def __init__(self, level: str, seed: int, challenge: Challenge, attempt: Attempt) -> None:
        super().__init__(_SKILLS[level], attempt.people[0], seed)
        self._challenge, self._attempt = challenge, attempt
        self._goals: list[Cell] = []

    def press(self, match: ArrowsMatch) -> int:
        held = super().press(match)
        return IDLE if held & ACTION and not self._has_arrows else held

    @property
    def _has_arrows(self) -> bool:
        most = self._challenge.limits.shots
        return most is None or self._attempt.shots < most

    def _shot_from(
        self, match: ArrowsMatch, me: Fighter, cell: Cell, rivals: list[Rival]
    ) -> Direction:
        goal = self._challenge.goal
        if not self._has_arrows or goal == "crossfire":
            return NONE
        if goal not in _FIGHTS:
            tough = [one.at for _, one in match.living() if one.lives > _MOST_LIVES]
            rivals = [rival for rival in rivals if rival.at not in tough]
        way = super()._shot_from(match, me, cell, rivals)
        if not way and goal == "crates":
            return next((w for w in DIRECTIONS if match.has_crate(match.trace(cell, w)[0])), NONE)
        return way

    def _wanted_items(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        self._goals = self._goal_cells(match, me, rivals)
        return self._goals or super()._wanted_items(match, me, rivals)

    def _goal_cells(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        arena = match.terrain
        match self._challenge.goal:
            case "reach":
                return [cell for cell in self._challenge.cells if cell not in self._attempt.done]
            case "collect":
                return self._sight.extra_lives() + self._sight.pickups()
            case "crates":
                cells = ((x, y) for x in range(arena.width) for y in range(arena.height))
                return list(filter(match.has_crate, cells))
            case "crossfire":
                # It steps between a rival and another whom that one faces, and then out again.
                bait = _between(match, rivals)
                if bait and me.at not in bait:
                    return bait
                return [cell for cell in arena.ground if not exposure(arena, cell, rivals)]
            case "survive" if not self._has_arrows:
                hidden = (cell for cell in arena.ground if not exposure(arena, cell, rivals))
                return list(match.safe(list(hidden)))
        return []

    def _wanted_cells(
        self, match: ArrowsMatch, me: Fighter, rivals: list[Rival], *, fetching: bool
    ) -> list[Cell]:
        threats = self._threats(match, me, rivals) if self._has_arrows else []
        if not self._goals or exposure(match.terrain, me.at, threats):
            return super()._wanted_cells(match, me, rivals, fetching=fetching)
        cell = self._first_step(match, me.at, rivals)
        return [cell] if cell != me.at and not match.has_crate(cell) else []

    def _first_step(self, match: ArrowsMatch, start: Cell, rivals: list[Rival]) -> Cell:
        """Of the cheapest way to a goal. `start` if there is none, or it is there."""
        arena = match.terrain
        watched = {cell for rival in rivals for cell in arena.ray(rival.at, rival.facing)}
        frontier, seen = [(0, start, start)], {start, *(rival.at for rival in rivals)}
        while frontier:
            cost, cell, first = heappop(frontier)
            if cell in self._goals:
                return first
            for beside in neighbours(cell):
                is_crate = self._has_arrows and match.has_crate(beside)
                if beside not in seen and (is_crate or arena.at(beside) == FLOOR):
                    seen.add(beside)
                    extra = is_crate * CRATE_STEPS + (beside in watched) * _WATCHED_STEPS
                    heappush(frontier, (cost + 1 + extra, beside, first if cost else beside))
        return start


def _between(match: ArrowsMatch, rivals: Collection[Rival]) -> list[Cell]:
    """The cells between each loaded rival and another whom it faces."""
    return [
        cell
        for one in rivals
        if one.next_shot <= match.tick
        for line in [list(match.terrain.ray(one.at, one.facing))]
        for other in rivals
        if other.at in line
        for cell in line[: distance(one.at, other.at) - 1]
    ]
