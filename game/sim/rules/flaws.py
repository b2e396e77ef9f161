"""Checks that a key's own range cannot express: of a drawn map, and of the cells that keys name."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.sim.arena import FLOOR, HILL, MOST_MARKS, SPOT, START, Arena
from game.sim.grid import MAX_SIDE, MIN_SIDE, Cell
from game.sim.rules.keys import Rows
from game.text import Message, joined, message, one_of, plural_message

Explainer = Callable[[int, str], Message]
"""Given a row's number and a sign in it that belongs to another game, says what is wrong."""

_LEGEND = {
    ".": message(". for floor"),
    "#": message("# for a wall"),
    "^": message("^ for a trap"),
    "x": message("x for a crate"),
    "S": message("S for a start"),
    "+": message("+ for a pickup spot"),
    "H": message("H for the hill"),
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
    other_signs: Mapping[str, Explainer] = {},
) -> Iterator[Flaw]:
    """What keeps a drawn map from being played. `counted_by` are the keys that set `fighters`."""
    if rows is None:
        return
    if flaws := list(_drawing_flaws(rows, signs, other_signs)):
        yield from flaws
    elif (room := len(Arena.drawn(rows).ground)) < fighters:
        yield Flaw(("arena.map", *counted_by), _no_room(room, fighters, counted_by))
    for mark in (START, SPOT, HILL):
        if mark in signs and (count := "".join(rows).count(mark)) > MOST_MARKS:
            cause = message(
                "the map has {count} of {sign}; draw at most {most}",
                count=count,
                sign=mark,
                most=MOST_MARKS,
            )
            yield Flaw(("arena.map",), cause)


def _no_room(room: int, fighters: int, keys: tuple[str, ...]) -> Message:
    if not keys:
        return message(
            "the map has room for {room}, but {fighters} must stand on it; draw more floor (.)",
            room=room,
            fighters=fighters,
        )
    return message(
        "the map has room for {room}, but {fighters} must stand on it; draw more floor (.), "
        "or lower {key}",
        room=room,
        fighters=fighters,
        key=one_of(keys),
    )


def _drawing_flaws(rows: Rows, signs: str, other_signs: Mapping[str, Explainer]) -> Iterator[Flaw]:
    # The commonest length, so that a slip in the first row is not blamed on all the others.
    width, height = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0, len(rows)
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        cause = message(
            "the map is {width} by {height}; each side must be {least} to {most} cells",
            width=width,
            height=height,
            least=MIN_SIDE,
            most=MAX_SIDE,
        )
        yield Flaw(("arena.map",), cause)
    yield from _sign_flaws(rows[:MAX_SIDE], signs, other_signs)
    for number, row in enumerate(rows[:MAX_SIDE], 1):
        if len(row) != width:
            cause = plural_message(
                "row {row} of the map has {count} cells, but others have {width}; even it up",
                "row {row} of the map has {count} cells, but others have {width}; even it up",
                len(row),
                row=number,
                width=width,
            )
            yield Flaw((f"arena.map.{number}",), cause)


def _sign_flaws(rows: Rows, signs: str, other_signs: Mapping[str, Explainer]) -> Iterator[Flaw]:
    first_rows: dict[str, int] = {}
    for number, row in enumerate(rows, 1):
        for sign in row:
            if sign not in signs:
                first_rows.setdefault(sign, number)
    for sign, explain in other_signs.items():
        if number := first_rows.pop(sign, 0):
            yield Flaw((f"arena.map.{number}",), explain(number, sign))
    if first_rows:
        cause = message(
            "the map has {signs}; draw with {legend}, one sign a cell and nothing between them",
            signs=" ".join(map(repr, list(first_rows)[:_MOST_SIGNS_NAMED])),
            legend=joined((_LEGEND[sign] for sign in signs), ", "),
        )
        yield Flaw((f"arena.map.{min(first_rows.values())}",), cause)


def listed(key: str, cells: Iterable[Cell]) -> list[tuple[str, Cell]]:
    """Each cell of a list, with its own key."""
    return [(f"{key}.{number}", cell) for number, cell in enumerate(cells, 1)]


def misplaced(arena: Arena, cells: Iterable[tuple[str, Cell]]) -> Iterator[tuple[str, Cell, str]]:
    """Each key whose cell is not floor or is taken, with that cell and any key that took it."""
    holders: dict[Cell, str] = {}
    for key, cell in cells:
        if arena.at(cell) != FLOOR or holders.setdefault(cell, key) != key:
            yield key, cell, holders.get(cell, "")


def cut_off_marks(arena: Arena) -> Iterator[Flaw]:
    for sign, cells in arena.marks.items():
        if lost := [cell for cell in cells if cell in arena.cut_off_marks]:
            (x, y), *others = lost
            if others:
                cause = plural_message(
                    "walls cut the {sign} in column {column} off from the main floor, "
                    "so it is not used, nor are {count} more",
                    "walls cut the {sign} in column {column} off from the main floor, "
                    "so it is not used, nor are {count} more",
                    len(others),
                    sign=sign,
                    column=x + 1,
                )
            else:
                cause = message(
                    "walls cut the {sign} in column {column} off from the main floor, "
                    "so it is not used",
                    sign=sign,
                    column=x + 1,
                )
            yield Flaw((f"arena.map.{y + 1}",), cause)
