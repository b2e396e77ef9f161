"""Random arenas in which every floor cell can be reached from every other.

Cells are blocked one at a time, in a random order. The floor splits only when blocked cells,
touching by sides or corners, close a ring (the outside counts as blocked). So blocked cells are
kept in groups, and a cell is passed over if it would join one group to itself around some floor.
That takes no search of the floor, and gives exactly the share asked for.
"""

from collections.abc import Sequence

from game.sim.arena import FLOOR, OBSTACLE, TRAP, Arena
from game.sim.dice import Dice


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
    """The groups of blocked cells, on a grid with a blocked rim."""

    _OPEN = -1

    def __init__(self, width: int, height: int) -> None:
        self._stride = stride = width + 2
        rim, row = [0] * stride, [0, *[self._OPEN] * width, 0]
        self._leader = rim + row * height + rim
        # Clockwise from above: sides at the even places, corners at the odd ones.
        self._around = (-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1)

    def block(self, x: int, y: int) -> bool:
        """Block a cell, unless that would split the floor."""
        index = (y + 1) * self._stride + x + 1
        ring = [self._leader[index + offset] for offset in self._around]
        # One group for each stretch of wall that begins after an open side.
        groups = []
        for side in (0, 2, 4, 6):
            if ring[side] == self._OPEN:
                corner, next_side = ring[side + 1], ring[(side + 2) % 8]
                if (wall := max(corner, next_side)) != self._OPEN:
                    groups.append(self._group(wall))
        if len(set(groups)) < len(groups):
            return False
        self._leader[index] = leader = min(groups, default=index)
        for group in groups:
            self._leader[group] = leader
        return True

    def _group(self, index: int) -> int:
        leader = self._leader
        while leader[index] != index:
            leader[index] = leader[leader[index]]
            index = leader[index]
        return index
