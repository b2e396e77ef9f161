"""Three-star runs of the later Arrows challenges."""

from collections import deque
from collections.abc import Callable, Iterator

from game.sim.arena import FLOOR
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.games import Match, Rules
from game.sim.grid import LEFT, RIGHT, UP, Cell, Direction, neighbours, towards
from harness.challenges import LEAST_HOLD, Run, as_bot, play

Presses = Iterator[int]
"""One input for each tick."""


def _steps_to(match: ArrowsMatch, goal: Cell) -> dict[Cell, int]:
    """How far each cell is from the goal, if crates are no obstacle."""
    steps, queue = {goal: 0}, deque([goal])
    while queue:
        cell = queue.popleft()
        for onward in neighbours(cell):
            is_open = match.terrain.at(onward) == FLOOR or match.has_crate(onward)
            if is_open and onward not in steps:
                steps[onward] = steps[cell] + 1
                queue.append(onward)
    return steps


class Archer:
    """Player 1, led by a plan that can watch the match between its presses."""

    match: ArrowsMatch

    def __init__(self, plan: Callable[["Archer"], Presses]) -> None:
        self._presses = plan(self)

    def __call__(self, match: Match) -> int:
        assert isinstance(match, ArrowsMatch)
        self.match = match
        return next(self._presses, IDLE)

    @property
    def me(self) -> Fighter:
        return self.fighter(0)

    def fighter(self, seat: int) -> Fighter:
        fighter = self.match.fighters[seat]
        assert fighter
        return fighter

    def walk(self, *goals: Cell) -> Presses:
        for goal in goals:
            steps = _steps_to(self.match, goal)
            while (at := self.me.at) != goal:
                onward = [cell for cell in neighbours(at) if steps.get(cell) == steps[at] - 1]
                yield towards(at, min(onward, key=self.match.has_crate))

    def wait(self, is_over: Callable[[], object]) -> Presses:
        yield from [IDLE] * LEAST_HOLD
        while not is_over():
            yield IDLE

    def fetch(self, spot: Cell) -> Presses:
        yield from self.wait(lambda: any(one.at == spot for one in self.match.pickups))
        yield from self.walk(spot)

    def wait_for(self, seat: int, cell: Cell, facing: Direction) -> Presses:
        other = self.fighter(seat)
        yield from self.wait(lambda: (other.at, other.facing) == (cell, facing))

    def wait_for_reload(self, other: Fighter) -> Presses:
        while self.match.tick < other.next_shot:
            yield IDLE

    def wait_for_shot(self, other: Fighter) -> Presses:
        while self.match.tick >= other.next_shot:
            yield IDLE

    def shoot(self, way: Direction, victims: int = 1) -> Presses:
        """Turn, and fire once the arrow would hit this many."""
        yield from [way | SECOND] * LEAST_HOLD
        while self.match.tick < self.me.next_shot or self._victims() < victims:
            yield way | SECOND
        yield from [way | SECOND | ACTION] * LEAST_HOLD

    def _victims(self) -> int:
        return sum(len(leg.victims) for leg in self.match.aim(0, self.me))


def _skewer(archer: Archer) -> Presses:
    yield from archer.walk((15, 14), (9, 14))
    yield from archer.shoot(UP, victims=3)
    yield from archer.walk((15, 7))
    yield from archer.shoot(LEFT, victims=4)


def _round_the_bend(archer: Archer) -> Presses:
    for spot, row in ((8, 7), (4, 3), (4, 3), (8, 7), (10, 11), (10, 11)):
        yield from archer.walk((2, row))
        yield from archer.fetch((2, spot))
        yield from archer.walk((2, row))
        yield from archer.shoot(RIGHT)


def _broadside(archer: Archer) -> Presses:
    for leader, row, door in ((2, 1, (11, 3)), (5, 9, (11, 7))):
        yield from archer.walk((9, 5))
        yield from archer.wait_for(leader, (7, row), RIGHT)
        yield from archer.fetch((10, 5))
        yield from archer.walk(door)
        yield from archer.wait_for(leader, (12, row), RIGHT)
        yield from archer.walk((11, row))
        while archer.fighter(leader).lives:
            yield from archer.shoot(RIGHT, victims=3)


def _gauntlet(archer: Archer) -> Presses:
    """From each niche it steps out and back, and runs to the next when the arrow has flown."""
    lanes = (
        ((2, 0), (5, 0), (11, 0), (16, 0), (19, 3)),
        ((19, 3), (15, 3), (9, 3), (4, 3), (1, 6)),
        ((1, 6), (4, 6), (10, 6), (16, 6), (19, 9)),
        ((19, 9), (16, 9), (9, 9), (3, 9), (1, 12)),
        ((1, 12), (4, 12), (11, 12), (17, 12), (19, 14)),
    )
    for seat, niches in enumerate(lanes, 1):
        turret = archer.fighter(seat)
        yield from archer.walk(niches[0])
        is_seen = False
        for niche in niches[1:]:
            if not is_seen:
                yield from archer.wait_for_reload(turret)
                yield from archer.walk((archer.me.at[0], turret.at[1]), archer.me.at)
            yield from archer.wait_for_shot(turret)
            yield from archer.walk(niche)
            is_seen = archer.match.tick > turret.next_shot + 1


def _planned(plan: Callable[[Archer], Presses]) -> Callable[[Rules], Run]:
    return lambda rules: play(rules, Archer(plan))


def _fought(seed: int) -> Callable[[Rules], Run]:
    """The hard bot, at a person's pace of keys. The seed is one that a search found."""
    return lambda rules: play(rules, as_bot("arrows", "hard", seed))


SOLUTIONS: dict[str, Callable[[Rules], Run]] = {
    "skewer": _planned(_skewer),
    "round-the-bend": _planned(_round_the_bend),
    "broadside": _planned(_broadside),
    "gauntlet": _planned(_gauntlet),
    "eye-of-the-storm": _fought(0),
    "shoulder-to-shoulder": _fought(4),
    "ambush": _fought(4),
    "three-champions": _fought(34),
}
