"""What a walk would enclose, and what that is worth for the time that it takes."""

from collections.abc import Iterable
from typing import NamedTuple

from game.bots.paint.survey import Survey, total
from game.sim.arena import FLOOR, OBSTACLE
from game.sim.grid import Cell, Direction
from game.sim.paint.board import Board

_SPARE_STEPS = 5
"""Added to each route's time, so that a large loop is not always put off for a tiny one."""
_LEAST_SAFETY = 0.15
"""The chance of closing a long loop that an opponent stands beside."""


class Leg(NamedTuple):
    """Some steps in one direction, by one character or by both."""

    selection: int
    way: Direction
    steps: int


Route = tuple[Leg, ...]


class Loop(NamedTuple):
    """A route as far as the step that is best to end it on."""

    route: Route
    area: int
    steps: int
    rate: float
    """What it gains in the time of a step."""
    enclosing_rate: float
    """The part of that which comes from its area."""


class Walker:
    """One side's paint and characters in a survey, on which routes can be walked."""

    def __init__(
        self,
        board: Board,
        survey: Survey,
        side: int,
        starts: dict[int, Cell],
        opponents: Iterable[Cell],
        gains: bytes | bytearray,
    ) -> None:
        """`starts` are by each character's bit in a selection."""
        self.survey, self.gains = survey, survey.planes(gains)
        self.starts = {bit: survey.place(at) for bit, at in starts.items() if at in survey}
        self._guards = survey.places(opponents)
        self.walls = survey.paint[side] | survey.enclosed(survey.paint[side], self._guards)
        self._home_time = board.home_step_ticks / board.step_ticks

    def gain_inside(self, cells: Iterable[Cell]) -> int:
        """What would be enclosed by painting these cells."""
        walls = self.walls | self.survey.places(cells) & self.survey.floor
        return total(self.gains, self.survey.enclosed(walls, self._guards))

    def walk(self, route: Route) -> Loop | None:
        """None if it encloses nothing before its end or a deadly step."""
        survey, walls, terrain = self.survey, self.walls, self.survey.terrain
        places, best, home_time = self.starts.copy(), None, self._home_time
        time, steps, inside = 0.0, 0, 0
        for number, (selection, way, length) in enumerate(route):
            offset, movers = survey.offsets[way], [bit for bit in places if bit & selection]
            for step in range(1, length + 1):
                slowest, may_close = 0.0, False
                for bit in movers:
                    end = places[bit] + offset
                    if terrain[end] != FLOOR:
                        if terrain[end] != OBSTACLE:
                            return best
                    elif walls >> end & 1:
                        places[bit] = end
                        slowest = slowest if slowest > home_time else home_time
                    else:
                        places[bit] = end
                        slowest = slowest if slowest > 1 else 1
                        may_close = may_close or survey.may_close(walls, end)
                        walls |= 1 << end
                if not slowest:
                    if step == 1:
                        return best
                    break
                time, steps = time + slowest, steps + 1
                if may_close and (area := survey.enclosed(walls, self._guards) & ~inside):
                    inside, walls = inside | area, walls | area & survey.floor
                    so_far = (*route[:number], Leg(selection, way, step))
                    loop = self._rated(so_far, walls, inside, steps, time)
                    if loop.enclosing_rate and (not best or loop.rate > best.rate):
                        best = loop
        return best

    def _rated(self, route: Route, walls: int, area: int, steps: int, time: float) -> Loop:
        """An area counts for less, the sooner an opponent could be in it or on its wall."""
        reach, gap = self.survey.grown(area), 0
        while gap < steps - 1 and not reach & self._guards:
            reach, gap = self.survey.grown(reach), gap + 1
        safety = _LEAST_SAFETY + (1 - _LEAST_SAFETY) * (gap + 1) / steps
        inside = safety * total(self.gains, area)
        walked = total(self.gains, walls & ~self.walls & ~area)
        time += _SPARE_STEPS
        return Loop(route, area, steps, (inside + walked) / time, inside / time)


def best_of(loops: Iterable[Loop | None]) -> Loop | None:
    return max(filter(None, loops), key=lambda loop: loop.rate, default=None)
