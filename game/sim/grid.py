"""Cells and directions. `[0, 0]` is the top left."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated

from msgspec import Meta

MIN_SIDE = 5
MAX_SIDE = 200

# A fall or a lobbed bomb leaves the map, but never by more than its own width.
_Coordinate = Annotated[int, Meta(ge=-MAX_SIDE, le=2 * MAX_SIDE)]
Cell = tuple[_Coordinate, _Coordinate]


class Direction(IntEnum):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4


NONE, UP, DOWN, LEFT, RIGHT = Direction
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
OPPOSITE = (NONE, DOWN, UP, RIGHT, LEFT)
OFFSETS = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))


def ahead(cell: Cell, direction: Direction, count: int = 1) -> Cell:
    dx, dy = OFFSETS[direction]
    return cell[0] + dx * count, cell[1] + dy * count


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def towards(cell: Cell, goal: Cell) -> Direction:
    """The direction that covers the longer part of the way."""
    dx, dy = goal[0] - cell[0], goal[1] - cell[1]
    if abs(dx) > abs(dy):
        return RIGHT if dx > 0 else LEFT
    return UP if dy < 0 else DOWN


def reading_order(cell: Cell) -> tuple[int, int]:
    """A sort key: top first, then left."""
    return cell[1], cell[0]


def among(cell: Cell, sorted_cells: Sequence[Cell]) -> bool:
    """`in`, for sorted cells that may fill the largest arena."""
    index = bisect_left(sorted_cells, cell)
    return index < len(sorted_cells) and sorted_cells[index] == cell
