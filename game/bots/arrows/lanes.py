"""Lines of fire: whom a cell can hit, and where to hide."""

from collections.abc import Sequence

from game.bots.arrows.route import floor_beside
from game.bots.arrows.sight import Rival
from game.sim.arena import Arena
from game.sim.grid import NONE, Cell, Direction, distance, towards

_COVER_CELLS = 12
"""How many cells to try as cover. What lies further off is reached too late."""


def exposure(arena: Arena, cell: Cell, rivals: Sequence[Rival]) -> int:
    """How many of the rivals have a clear line to a cell."""
    return sum(arena.in_line(cell, rival.at) for rival in rivals)


def is_between(cell: Cell, one: Cell, other: Cell) -> bool:
    """Whether a cell is on the row or column from one cell to another, and is neither of them."""
    (x, y), (x1, y1), (x2, y2) = cell, one, other
    return (x1 == x == x2 and (y - y1) * (y - y2) < 0) or (
        y1 == y == y2 and (x - x1) * (x - x2) < 0
    )


def clear_shot(arena: Arena, cell: Cell, rivals: Sequence[Rival], tick: int) -> Direction:
    """The way to the nearest rival whom an arrow from this cell would hurt, if there is one."""
    in_line = [rival for rival in rivals if rival.at != cell and arena.in_line(cell, rival.at)]
    shielded = []
    for rival in sorted(in_line, key=lambda rival: distance(cell, rival.at)):
        way = towards(cell, rival.at)
        if tick < rival.shield_until:
            shielded.append(way)
        elif way not in shielded:
            return way
    return NONE


def way_to_cover(arena: Arena, first_steps: Sequence[Cell], threats: Sequence[Rival]) -> list[Cell]:
    """The first step to the nearest cell that no threat has a line to. Empty if none is near."""
    ways = [(cell, cell) for cell in first_steps]
    tried = [*first_steps, *(threat.at for threat in threats)]
    for first_step, cell in ways:
        if not exposure(arena, cell, threats):
            return [first_step]
        if len(ways) < _COVER_CELLS:
            further = [beside for beside in floor_beside(arena, cell) if beside not in tried]
            tried += further
            ways += [(first_step, beside) for beside in further]
    return []
