"""Where the fighters stood in the last few ticks, for arrows that are judged with a lag."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.sim.arrows.fighter import Fighter
from game.sim.frame import MAX_LAG, MAX_SEATS
from game.sim.grid import Cell, Direction, ahead

_Row = Annotated[tuple[Cell | None, ...], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)]
PastCells = Annotated[tuple[_Row, ...], Meta(max_length=MAX_LAG)]
"""A row for each tick, newest first, of each seat's cell. None if it has died or left since."""


def extended(trail: PastCells, fighters: Sequence[Fighter | None], length: int) -> PastCells:
    row = tuple(one.at if one and one.lives else None for one in fighters)
    return (row, *trail)[:length]


def without(trail: PastCells, seat: int) -> PastCells:
    return tuple((*row[:seat], None, *row[seat + 1 :]) for row in trail)


def targets(trail: PastCells, lag: int, shooter: int) -> dict[Cell, int]:
    """The other seats by their cells `lag` ticks ago, or as far back as was recorded."""
    row = trail[:lag][-1]
    return {cell: seat for seat, cell in enumerate(row) if cell and seat != shooter}


def came_straight(trail: PastCells, lag: int, seat: int, to: Cell, direction: Direction) -> bool:
    """Whether the seat stepped onto this cell, going this way, in the last `lag` ticks."""
    before = next((row[seat] for row in trail[:lag] if row[seat] != to), None)
    return before is not None and ahead(before, direction) == to
