"""Where fighters start and return: apart and out of each other's sight, where the arena allows."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from game.sim.arena import Arena
from game.sim.dice import Dice
from game.sim.grid import Cell, among, distance

_APART = 3
_CANDIDATES = 600
"""Enough cells to choose from: a larger arena has room to spare."""
_PATIENCE = 30_000
"""How many pairs of cells to compare before asking for less."""

_Suits = Callable[[Cell, Cell], bool]


def starting_cells(
    arena: Arena,
    dice: Dice,
    count: int,
    others: Sequence[Cell] = (),
    extra_lives: Sequence[Cell] = (),
    ground: Sequence[Cell] | None = None,
) -> list[Cell]:
    """Cells for `count` fighters, beside the `others`. Empty if there is no room for them all."""
    ground = arena.ground if ground is None else ground
    free = [cell for cell in islice(dice.shuffled(ground), _CANDIDATES) if cell not in others]
    bare = [cell for cell in free if not among(cell, extra_lives)] or free
    wishes: list[_Suits] = [
        lambda one, other: distance(one, other) >= _APART and not arena.in_line(one, other),
        lambda one, other: distance(one, other) >= _APART,
        lambda one, other: distance(one, other) > 1,
        lambda one, other: True,
    ]
    for suits in wishes:
        candidates = [cell for cell in bare if all(suits(cell, other) for other in others)]
        if found := _spread(candidates, count, suits, iter(range(_PATIENCE))):
            # The first cell of a search is chosen more freely than the last.
            return list(dice.shuffled(found))
    return []


def _spread(cells: list[Cell], count: int, suits: _Suits, patience: Iterator[int]) -> list[Cell]:
    """The first `count` of the cells that all suit each other, or none."""
    if count <= 1:
        return cells[:count]
    for index, cell in enumerate(cells[: max(0, len(cells) - count + 1)]):
        later = zip(cells[index + 1 :], patience, strict=False)
        rest = [other for other, _ in later if suits(cell, other)]
        if found := _spread(rest, count - 1, suits, patience):
            return [cell, *found]
    return []
