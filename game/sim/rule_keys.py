"""What every game's rules are made of. Each key's type carries its range, unit and meaning.

The reader of rules files, the schema and the reference page are all driven by these types.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.sim.arena import Arena
from game.sim.arena_maker import random_arena
from game.sim.dice import Dice
from game.sim.grid import MAX_SIDE, MIN_SIDE
from game.sim.key_history import added_in


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A group of keys in a rules file."""


def means(meaning: str) -> Meta:
    return Meta(description=meaning)


def number(low: int, high: int, meaning: str) -> Meta:
    return Meta(ge=low, le=high, description=meaning)


def seconds(high: float, meaning: str, *, low: int = 0) -> Meta:
    return Meta(ge=low, le=high, description=meaning, extra={"unit": "seconds"})


def percent(high: int, meaning: str) -> Meta:
    return Meta(ge=0, le=high, description=meaning, extra={"unit": "percent"})


Version = Annotated[int, number(1, 1, "the format of this file")]
Name = Annotated[str, Meta(max_length=60, description="what menus and servers call these rules")]
Description = Annotated[
    str, Meta(max_length=160, description="a line about these rules, for menus")
]
Width = Annotated[int, number(MIN_SIDE, MAX_SIDE, "cells from left to right")]
Height = Annotated[int, number(MIN_SIDE, MAX_SIDE, "cells from top to bottom")]
ObstaclePercent = Annotated[float, percent(40, "the share of a random arena that is obstacles")]
RespawnSeconds = Annotated[float, seconds(600, "how long the dead wait before they return")]
ShieldSeconds = Annotated[float, seconds(60, "how long a shield lasts after a start or a return")]
WinsNeeded = Annotated[int, number(0, 99, "a cup: the first to win this many rounds; 0 for no cup")]
IdleSeconds = Annotated[
    float,
    seconds(3600, "online, someone idle for this long who holds others up watches; 0 for never"),
    added_in(2, before=0.0),
]
Rows = tuple[str, ...]
Skill = Literal["random", "easy", "normal", "hard"]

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


def make_arena(
    drawn: Rows | None, size: tuple[int, int], obstacles: float, traps: float, seed: int
) -> Arena:
    return Arena.drawn(drawn) if drawn else random_arena(*size, obstacles, traps, Dice.seeded(seed))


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
