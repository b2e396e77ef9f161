"""When a drawing's H is the hill.

Other tools draw a hero, a hole or a wall as H. So it is the hill only in blocks, among the game's
own signs.
"""

from collections.abc import Mapping

from game.files.importing.source_map import Cells
from game.files.rules.signs import FLOOR, NAMES

HILL_SIGNS = frozenset("Hh")
_OWN_SIGNS = {*NAMES, *HILL_SIGNS, *"sX"}


def draws_a_hill(cells: Cells, counts: Mapping[str, int]) -> bool:
    has_own_signs = FLOOR in counts and counts.keys() <= _OWN_SIGNS
    return has_own_signs and not HILL_SIGNS.isdisjoint(counts) and _are_inner_blocks(cells)


def _are_inner_blocks(cells: Cells) -> bool:
    """Whether each H is off the edge and part of a square of four, which walls seldom are."""
    marked = {
        (x, y) for y, row in enumerate(cells) for x, sign in enumerate(row) if sign in HILL_SIGNS
    }
    return all(
        0 < y < len(cells) - 1
        and 0 < x < len(cells[y]) - 1
        and any(
            {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= marked
            for dx in (-1, 1)
            for dy in (-1, 1)
        )
        for x, y in marked
    )
