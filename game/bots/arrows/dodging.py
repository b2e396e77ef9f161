"""Slow arrows: when those that a bot has seen will pass each cell, and how to avoid them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from game.bots.arrows.orientation import Orientation
from game.bots.arrows.route import floor_beside
from game.sim.arena import FLOOR
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.slow_arrows import cells_flown
from game.sim.arrows.state import Arrow
from game.sim.grid import MAX_SIDE, OFFSETS, Cell, Direction, distance
from game.sim.ticks import TICKS_PER_SECOND

_STEPS = 3
"""The longest way out of an arrow's path that it looks for."""
_MOST_ARROWS = 8
"""How many it follows at once: the nearest."""
_AGES = range(2 * MAX_SIDE * TICKS_PER_SECOND)
"""Enough for the slowest arrow to cross the largest arena, with a turn."""


class Pass(NamedTuple):
    """The ticks in which an arrow would hit whoever is on some cell."""

    first: int
    last: int
    direction: Direction


def flight_ticks(match: ArrowsMatch, cells: int) -> int:
    """The age at which an arrow has flown so far."""
    return bisect_left(_AGES, cells, key=lambda age: cells_flown(match, age))


class Forecast:
    """Of the arrows that could hurt one fighter, as they were in the tick `seen_at`.

    It takes each to fly on to the next obstacle, since whoever is in its way may step aside.
    """

    def __init__(
        self,
        match: ArrowsMatch,
        seat: int,
        me: Fighter,
        arrows: Sequence[Arrow],
        seen_at: int,
        orientation: Orientation,
    ) -> None:
        self._match, self._seen_at, self._shield_until = match, seen_at, me.shield_until
        self._pace = match.step_ticks(match.effect_of(me))
        near = [
            one
            for one in arrows
            if one.seat != seat and _comes_near(one, me.at) and match.can_hurt(one.seat, seat)
        ]
        near.sort(
            key=lambda one: (
                distance(one.at, me.at),
                orientation.rank(one.at),
                orientation.rank(OFFSETS[one.direction]),
            )
        )
        self._arrows = near[:_MOST_ARROWS]
        self._passes: dict[Cell, list[Pass]] = {}

    def next_pass(self, cell: Cell, tick: int) -> Pass | None:
        """The first that someone on this cell from this tick on has to think of."""
        if cell not in self._passes:
            passes = (self._pass(arrow, cell) for arrow in self._arrows)
            self._passes[cell] = sorted(filter(None, passes), key=lambda one: one.first)
        since, until = max(tick, self._shield_until), tick + (_STEPS + 1) * self._pace
        return next((p for p in self._passes[cell] if p.last >= since and p.first <= until), None)

    def ways_out(self, cells: Sequence[Cell], tick: int) -> list[Cell]:
        """Those of these cells from which, stepped on in this tick, it is soonest out of danger."""
        for steps in range(_STEPS):
            if found := [cell for cell in cells if self._is_safe(cell, tick, steps)]:
                return found
        return []

    def _is_safe(self, cell: Cell, tick: int, steps: int) -> bool:
        if not (coming := self.next_pass(cell, tick)):
            return True
        onward = tick + self._pace
        return (
            steps > 0
            and coming.first >= onward
            and any(
                self._is_safe(beside, onward, steps - 1)
                for beside in floor_beside(self._match.terrain, cell)
            )
        )

    def _pass(self, arrow: Arrow, cell: Cell) -> Pass | None:
        match, (along, across) = self._match, _offset(arrow, cell)
        if across or along < 0:
            return None
        arena = match.terrain
        is_open = arena.at(arrow.at) == arena.at(cell) == FLOOR and arena.in_line(arrow.at, cell)
        if not (is_open or arrow.pierces):
            return None
        flown, shot_at = cells_flown(match, arrow.age) + along, self._seen_at - arrow.age
        first, last = (shot_at + flight_ticks(match, cells) - 1 for cells in (flown, flown + 1))
        return Pass(first, last, arrow.direction)


def _offset(arrow: Arrow, cell: Cell) -> tuple[int, int]:
    """How far a cell is ahead of an arrow, and how far to its side."""
    (dx, dy), x, y = OFFSETS[arrow.direction], cell[0] - arrow.at[0], cell[1] - arrow.at[1]
    return x * dx + y * dy, abs(x * dy - y * dx)


def _comes_near(arrow: Arrow, cell: Cell) -> bool:
    along, across = _offset(arrow, cell)
    return along >= -_STEPS and across <= _STEPS
