"""A player of Arrows challenges: the game's bot, with a goal to walk to."""

from collections.abc import Container
from heapq import heappop, heappush
from math import ceil

from game.bots.arrows.hunter import Hunter
from game.bots.arrows.lanes import exposure
from game.bots.arrows.route import CRATE_STEPS, floor_beside
from game.bots.arrows.sight import Rival
from game.bots.arrows.skill import EASY, HARD, NORMAL
from game.sim.arena import FLOOR
from game.sim.arrows.challenge_keys import ArrowsChallenge
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.flight import flight
from game.sim.arrows.match import ArrowsMatch
from game.sim.challenge.attempt import Attempt
from game.sim.challenge.keys import Challenge
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DIRECTIONS, NONE, Cell, Direction, distance, neighbours
from game.sim.ticks import ticks
from harness.challenges import Hands, Policy

_SKILLS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
_WATCHED_STEPS = 4
"""How many steps it goes round to avoid one cell that a rival faces."""
_MOST_LIVES = 9
"""A rival with more lives is not worth an arrow, unless the goal is to kill."""
_PATIENCE = ticks(5)
"""Where steps are limited, how long it waits for a target before it spends one."""
_HIDING_TICKS = ticks(0.5)
"""How long it keeps out of a line in which it has been seen."""
_LOOK_TICKS = ticks(1)
"""Between two searches of the whole arena for a cell to shoot from."""
_FIGHTS = ("win", "kills")


def player(level: str, seed: int, challenge: Challenge, attempt: Attempt) -> Policy:
    return Hands(_Seeker(level, seed, challenge, attempt).press).press  # type: ignore[arg-type]


class _Seeker(Hunter):
    def __init__(self, level: str, seed: int, challenge: Challenge, attempt: Attempt) -> None:
        super().__init__(_SKILLS[level], attempt.people[0], seed)
        self._challenge, self._attempt = challenge, attempt
        self._goals: list[Cell] = []
        self._hides_until = self._shot_at = 0
        self._is_fetching = False

    def press(self, match: ArrowsMatch) -> int:
        held = super().press(match)
        if held & ACTION:
            self._shot_at = match.tick
            return held if self._has_arrows else IDLE
        return held if self._may_step(match) else IDLE

    def _may_step(self, match: ArrowsMatch) -> bool:
        most = self._challenge.limits.steps
        is_worth_it = self._is_fetching or match.tick > self._shot_at + _PATIENCE
        return most is None or (self._attempt.steps < most and is_worth_it)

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
        if (needed := self._hits_needed(match)) > 1:
            return self._volley(match, me, cell, rivals, needed)
        if goal not in _FIGHTS:
            tough = [one.at for _, one in match.living() if one.lives > _MOST_LIVES]
            rivals = [rival for rival in rivals if rival.at not in tough]
        way = super()._shot_from(match, me, cell, rivals)
        if not way and goal == "crates":
            return next((w for w in DIRECTIONS if match.has_crate(match.trace(cell, w)[0])), NONE)
        return way

    def _hits_needed(self, match: ArrowsMatch) -> int:
        """How many hits each arrow that is left must make, to win."""
        most = self._challenge.limits.shots
        if self._challenge.goal != "win" or most is None or not self._has_arrows:
            return 0
        lives = sum(one.lives for seat, one in match.living() if seat != self.seat)
        return ceil(lives / (most - self._attempt.shots))

    def _volley(
        self, match: ArrowsMatch, me: Fighter, cell: Cell, rivals: list[Rival], needed: int
    ) -> Direction:
        """The way in which one shot from this cell would hit so many, if there is one."""
        enemy = match.living()[-1][0]
        standing = {rival.at: enemy for rival in rivals}
        for way in DIRECTIONS if me.pickup else ():
            legs = flight(match, self.seat, cell, way, match.effect_of(me), standing)
            if sum(len(leg.victims) for leg in legs) >= needed:
                return way
        return NONE

    def _wanted_items(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        self._goals = self._goal_cells(match, me, rivals)
        items = self._goals or super()._wanted_items(match, me, rivals)
        self._is_fetching = bool(items)
        return items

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
                return _bait(match, rivals)
            case "win" if (needed := self._hits_needed(match)) > 1:
                if not me.pickup:
                    return self._sight.pickups() or [me.at]
                if match.tick % _LOOK_TICKS:
                    return self._goals
                near = sorted(arena.ground, key=lambda cell: distance(me.at, cell))
                cells = (cell for cell in near if self._volley(match, me, cell, rivals, needed))
                return [next(cells, me.at)]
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
        watched = self._watched(match, rivals)
        cell = self._first_step(match, me.at, rivals, watched)
        if match.rules.players.arrow_speed:
            # A slow arrow can be dodged or shot down, so it does not hide from a line of fire.
            coming = self._forecast.next_pass(cell, match.tick) if self._forecast else None
            is_near = coming and coming.first < match.tick + _HIDING_TICKS
            return [] if is_near or cell == me.at or match.has_crate(cell) else [cell]
        is_seen = me.at in watched and (cell in watched or me.at in self._goals)
        cover = [cell for cell in floor_beside(match.terrain, me.at) if cell not in watched]
        if is_seen and cover and self.dice.below(100) < self._skill.cover_percent:
            self._hides_until = match.tick + _HIDING_TICKS + self._skill.reaction
        if match.tick < self._hides_until:
            return cover if me.at in watched else []
        return [cell] if cell != me.at and not match.has_crate(cell) else []

    def _watched(self, match: ArrowsMatch, rivals: list[Rival]) -> set[Cell]:
        """The cells that loaded rivals face. Targets that never shoot do not count."""
        assert isinstance(self._challenge, ArrowsChallenge)
        harmless = [bot.at for bot in self._challenge.bots if bot.level == "still"]
        return {
            cell
            for rival in rivals
            if rival.next_shot <= match.tick and rival.at not in harmless
            for cell in match.terrain.ray(rival.at, rival.facing)
        }

    def _first_step(
        self, match: ArrowsMatch, start: Cell, rivals: list[Rival], watched: Container[Cell]
    ) -> Cell:
        """Of the cheapest way to a goal. `start` if there is none, or it is there."""
        arena = match.terrain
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


def _bait(match: ArrowsMatch, rivals: list[Rival]) -> list[Cell]:
    """The cells between a rival and another whom it faces. Those with most lives are hit first."""
    lives = {one.at: one.lives for _, one in match.living()}
    lines: dict[int, list[Cell]] = {}
    for one in rivals:
        line = list(match.terrain.ray(one.at, one.facing))
        if victim := next((cell for cell in line if any(r.at == cell for r in rivals)), None):
            lines.setdefault(lives.get(victim, 0), []).extend(line[: line.index(victim)])
    return lines[max(lines)] if lines else []
