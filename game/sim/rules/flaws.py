"""Checks of a drawn map and of the cells that keys name, which a key's own range cannot express."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.sim.arena import FLOOR, Arena
from game.sim.grid import MAX_SIDE, MIN_SIDE, Cell
from game.sim.rules.keys import Rows

_MEANINGS = {
    ".": "floor",
    "#": "a wall",
    "^": "a trap",
    "x": "a crate",
    "S": "a start",
    "+": "a pickup spot",
}
_MOST_SIGNS_NAMED = 6


class Flaw(NamedTuple):
    """Something wrong that no single key's range can tell."""

    keys: tuple[str, ...]
    """The keys at fault, such as `players.lives`, or `arena.map.3` for a map's third row."""
    cause: str


def map_flaws(
    rows: Rows | None,
    signs: str,
    fighters: int,
    counted_by: tuple[str, ...] = (),
    other_signs: Mapping[str, str] = {},
) -> Iterator[Flaw]:
    """What keeps a drawn map from being played.

    `counted_by` are the keys that set `fighters`. `other_signs` explain another game's signs.
    """
    if rows is None:
        return
    if flaws := list(_drawing_flaws(rows, signs, other_signs)):
        yield from flaws
    elif (room := len(Arena.drawn(rows).ground)) < fighters:
        cause = f"the map has room for {room}, but {fighters} must stand on it; draw more floor (.)"
        fewer = "".join(f", or lower {key}" for key in counted_by)
        yield Flaw(("arena.map", *counted_by), cause + fewer)


def _drawing_flaws(rows: Rows, signs: str, other_signs: Mapping[str, str]) -> Iterator[Flaw]:
    # The commonest length, so that a slip in the first row is not blamed on all the others.
    width, height = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0, len(rows)
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        cause = f"the map is {width} by {height}; each side must be {MIN_SIDE} to {MAX_SIDE} cells"
        yield Flaw(("arena.map",), cause)
    yield from _sign_flaws(rows[:MAX_SIDE], signs, other_signs)
    for place, row in enumerate(rows[:MAX_SIDE], 1):
        if len(row) != width:
            cause = f"row {place} of the map has {len(row)} cells, but others have {width}"
            yield Flaw((f"arena.map.{place}",), f"{cause}; even it up")


def _sign_flaws(rows: Rows, signs: str, other_signs: Mapping[str, str]) -> Iterator[Flaw]:
    first_rows: dict[str, int] = {}
    for place, row in enumerate(rows, 1):
        for sign in row:
            if sign not in signs:
                first_rows.setdefault(sign, place)
    for sign, meaning in other_signs.items():
        if found := first_rows.pop(sign, 0):
            yield Flaw((f"arena.map.{found}",), f"row {found} of the map has {sign!r}, {meaning}")
    if first_rows:
        strange = " ".join(map(repr, list(first_rows)[:_MOST_SIGNS_NAMED]))
        legend = ", ".join(f"{sign} for {_MEANINGS[sign]}" for sign in signs)
        yield Flaw(
            (f"arena.map.{min(first_rows.values())}",),
            f"the map has {strange}; draw with {legend}, one sign a cell and nothing between them",
        )


def listed(key: str, cells: Iterable[Cell]) -> list[tuple[str, Cell]]:
    return [(f"{key}.{place}", cell) for place, cell in enumerate(cells, 1)]


def cell_flaws(arena: Arena, cells: Iterable[tuple[str, Cell]]) -> Iterator[Flaw]:
    """Each must be floor, and named by one key only."""
    holders: dict[Cell, str] = {}
    for key, cell in cells:
        if arena.at(cell) != FLOOR:
            span = f"from [0, 0] at the top left to {[arena.width - 1, arena.height - 1]}"
            yield Flaw((key,), f"{list(cell)} is not floor; choose a floor cell [x, y], {span}")
        elif holders.setdefault(cell, key) != key:
            yield Flaw((key,), f"{list(cell)} is already taken by {holders[cell]}; move one")
