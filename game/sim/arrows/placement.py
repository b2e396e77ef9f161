"""Which cell a fighter starts or returns on, and which team it joins."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from game.sim.arena import Arena
from game.sim.dice import Dice
from game.sim.grid import Cell, among, distance

_APART = 3
_CANDIDATES = 600
"""Enough cells to choose from: a larger arena has room to spare."""
_MAX_COMPARISONS = 30_000
"""How many pairs of cells to compare before the conditions are relaxed."""

_Suits = Callable[[Cell, Cell], bool]


def starting_cells(
    arena: Arena,
    dice: Dice,
    count: int,
    others: Sequence[Cell] = (),
    extra_lives: Sequence[Cell] = (),
    ground: Sequence[Cell] | None = None,
) -> list[Cell]:
    """Cells for `count` fighters, apart from and out of line with each other and the `others`.

    `extra_lives` are the cells to avoid if possible, sorted. The conditions are relaxed until the
    arena can meet them. Empty if there is no room at all.
    """
    ground = arena.ground if ground is None else ground
    free = [cell for cell in islice(dice.shuffled(ground), _CANDIDATES) if cell not in others]
    bare = [cell for cell in free if not among(cell, extra_lives)] or free
    conditions: list[_Suits] = [
        lambda one, other: distance(one, other) >= _APART and not arena.in_line(one, other),
        lambda one, other: distance(one, other) >= _APART,
        lambda one, other: distance(one, other) > 1,
        lambda one, other: True,
    ]
    for suits in conditions:
        suitable = (cell for cell in bare if all(suits(cell, other) for other in others))
        candidates = list(islice(suitable, 1 if count == 1 else None))
        if found := _spread(candidates, count, suits, iter(range(_MAX_COMPARISONS))):
            # The search favours its first cell, so shuffle to be fair to every seat.
            return list(dice.shuffled(found))
    return []


def _spread(cells: list[Cell], count: int, suits: _Suits, budget: Iterator[int]) -> list[Cell]:
    """The first `count` of the cells that all suit each other, or none."""
    if count <= 1:
        return cells[:count]
    for index, cell in enumerate(cells[: max(0, len(cells) - count + 1)]):
        later = zip(cells[index + 1 :], budget, strict=False)
        rest = [other for other, _ in later if suits(cell, other)]
        if found := _spread(rest, count - 1, suits, budget):
            return [cell, *found]
    return []


def team_for(requested: int, count: int, others: Sequence[int]) -> int:
    """The team asked for if it exists, or else the smallest. Ties go to the lower number."""
    teams = range(1, count + 1)
    return requested if requested in teams else min(teams, key=others.count, default=0)


def deal_teams(requests: Sequence[int], count: int) -> list[int]:
    """A team for each player. If all ask for the same one, the requests are ignored."""
    teams = [requested if requested <= count else 0 for requested in requests]
    if len(teams) > 1 and len(set(teams)) == 1:
        teams = [0] * len(teams)
    for index, requested in enumerate(teams):
        teams[index] = team_for(requested, count, teams)
    return teams
