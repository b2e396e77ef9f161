"""Random arenas in which every floor cell can be reached from every other.

Cells are blocked one at a time, in a random order. The floor splits only when blocked cells,
touching by sides or corners, close a ring (the outside counts as blocked). So blocked cells are
kept in groups, and a cell is passed over if it would join one group to itself around some floor.
That takes no search of the floor, and gives exactly the share asked for.
"""

from collections.abc import Sequence

from game.sim.arena import FLOOR, OBSTACLE, TRAP, Arena
from game.sim.dice import Dice

_OPEN = -1


def make_arena(
    drawn: Sequence[str] | None, size: tuple[int, int], obstacles: float, traps: float, seed: int
) -> Arena:
    return Arena.drawn(drawn) if drawn else random_arena(*size, obstacles, traps, Dice.seeded(seed))


def random_arena(
    width: int, height: int, obstacle_percent: float, trap_percent: float, dice: Dice
) -> Arena:
    obstacles, traps = (share(width * height, one) for one in (obstacle_percent, trap_percent))
    blocked = _blockable_cells(width, height, obstacles + traps, dice)
    terrain = bytearray([FLOOR]) * (width * height)
    for number, index in enumerate(dice.shuffled(blocked)):
        terrain[index] = TRAP if number < traps else OBSTACLE
    return Arena(width, height, bytes(terrain))


def share(cells: int, percent: float) -> int:
    return int(cells * percent / 100 + 0.5)


def _blockable_cells(width: int, height: int, count: int, dice: Dice) -> list[int]:
    walls = _Walls(width, height)
    blocked: list[int] = []
    candidates = list(range(width * height))
    # A cell that was passed over may be free to go once its dead end has been filled.
    while len(blocked) < count:
        passed_over: list[int] = []
        for index in dice.shuffled(candidates):
            (blocked if walls.block(index % width, index // width) else passed_over).append(index)
            if len(blocked) == count:
                break
        candidates = passed_over
    return blocked


class _Walls:
    """The groups of blocked cells, as a union-find over a grid with a blocked rim."""

    def __init__(self, width: int, height: int) -> None:
        self._stride = stride = width + 2
        rim, row = [0] * stride, [0, *[_OPEN] * width, 0]
        self._parents = rim + row * height + rim
        up, right, down, left = -stride, 1, stride, -1
        self._sides = ((up, right), (right, down), (down, left), (left, up))
        """The offset of each side of a cell, and of the next one clockwise."""

    def block(self, x: int, y: int) -> bool:
        """Block a cell, unless that would split the floor."""
        index, parents = (y + 1) * self._stride + x + 1, self._parents
        # The group of each stretch of wall that begins, going clockwise, after an open side.
        groups = []
        for side, next_side in self._sides:
            if parents[index + side] == _OPEN:
                wall = parents[index + next_side]
                if wall != _OPEN or (wall := parents[index + side + next_side]) != _OPEN:
                    if (group := self._group(wall)) in groups:
                        return False
                    groups.append(group)
        parents[index] = root = min(groups) if groups else index
        for group in groups:
            parents[group] = root
        return True

    def _group(self, index: int) -> int:
        parents = self._parents
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index
