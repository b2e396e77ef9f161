"""The way that a figure walks to the cell that was clicked."""

from functools import lru_cache
from itertools import islice

from game.sim.arena import FLOOR, TRAP, Arena
from game.sim.grid import Cell, distance, neighbours

_MOST_CELLS = 3000
"""How many are searched. It covers what a pane shows, and keeps a large arena's search short."""


@lru_cache(maxsize=4)
def path_to(arena: Arena, start: Cell, goal: Cell, avoided: frozenset[Cell]) -> tuple[Cell, ...]:
    """The cells after `start` on a shortest way over floor to the goal, or as near as it gets."""
    goal = min(max(goal[0], 0), arena.width - 1), min(max(goal[1], 0), arena.height - 1)
    near_enough = int(arena.at(goal) != FLOOR or goal in avoided)
    steps_to: dict[Cell, int] = {}
    for cell, steps in islice(arena.walk_from(start, avoided | _traps(arena)), _MOST_CELLS):
        steps_to[cell] = steps
        if distance(cell, goal) <= near_enough:
            break
    path = [min(steps_to, key=lambda cell: distance(cell, goal))]
    while left := steps_to[path[-1]]:
        path.append(next(cell for cell in neighbours(path[-1]) if steps_to.get(cell) == left - 1))
    return tuple(reversed(path[:-1]))


@lru_cache(maxsize=1)
def _traps(arena: Arena) -> frozenset[Cell]:
    indexes = (index for index, kind in enumerate(arena.terrain) if kind == TRAP)
    return frozenset((index % arena.width, index // arena.width) for index in indexes)
