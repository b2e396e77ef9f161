"""Getting off the ring that is about to close."""

from collections.abc import Collection
from heapq import heappop, heappush

from game.bots.arrows.orientation import Orientation
from game.bots.arrows.route import CRATE_STEPS
from game.sim.arena import FLOOR
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.frame import ACTION, SECOND
from game.sim.grid import Cell, neighbours, towards

_DEPTH = 3
"""How many rings inwards it looks, so that it is not shut into a dead end."""
_SEARCH_CELLS = 60


def is_doomed(match: ArrowsMatch, cell: Cell) -> bool:
    """Whether a cell is closed, or is in the ring that closes next and has been warned of."""
    return match.ring_wait is not None and match.ring_of(cell) <= match.rings


def way_out(
    match: ArrowsMatch, me: Fighter, held: Collection[Cell], orientation: Orientation
) -> list[Cell]:
    """The cells to walk, crates too, until the next ring is behind it. Empty if it is safe."""
    if match.ring_wait is None or match.ring_of(me.at) >= match.rings + _DEPTH:
        return []
    way = _way_inwards(match, me, held, orientation)
    doomed = [index for index, cell in enumerate(way) if is_doomed(match, cell)]
    return way[1 : doomed[-1] + 2] if doomed else []


def step_or_shoot(match: ArrowsMatch, origin: Cell, cell: Cell) -> int:
    """The input that steps on a cell beside it, or breaks the crate that stands there."""
    return towards(origin, cell) | (SECOND | ACTION if match.has_crate(cell) else 0)


def _way_inwards(
    match: ArrowsMatch, me: Fighter, held: Collection[Cell], orientation: Orientation
) -> list[Cell]:
    """An A* search for the innermost cell nearby. The way begins with its own."""
    goal, best = match.rings + _DEPTH, [me.at]
    frontier, seen = [(0, 0, 0, best)], {me.at, *held}
    while frontier and len(seen) < _SEARCH_CELLS and match.ring_of(best[-1]) < goal:
        _, cost, _, way = heappop(frontier)
        if match.ring_of(way[-1]) > match.ring_of(best[-1]):
            best = way
        for cell in neighbours(way[-1]):
            is_crate = match.has_crate(cell) and match.has_arrow(me)
            if cell not in seen and (is_crate or match.terrain.at(cell) == FLOOR):
                seen.add(cell)
                total = cost + 1 + is_crate * CRATE_STEPS
                priority = total + goal - match.ring_of(cell)
                heappush(frontier, (priority, total, orientation.rank(cell), [*way, cell]))
    return best
