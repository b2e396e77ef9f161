"""What a game's dials in *Custom match* are made of."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.ui.match.stage import clock_face

_SIDES = (*range(5, 31), *range(35, 61, 5), *range(70, 101, 10), 125, 150, 175, 200)
PERCENTS = (*map(float, range(20)), *map(float, range(20, 41, 5)))
DURATIONS = (30.0, 45.0, 60.0, 90.0, 120.0, 180.0, 240.0, 300.0, 600.0, 900.0)
PEOPLE = "people"
BOTS = "bots.count"


class DialSpec(NamedTuple):
    """One dial: the key that it sets, and the values that it stops at."""

    label: str
    key: str
    """A key of the rules, or PEOPLE."""
    values: Sequence[Any]
    show: Callable[[Any], str] = str
    implies: Callable[[Any, Any], dict[str, Any]] = lambda base, value: {}
    """Other keys that follow from this one, given the rules that the dials started from."""


def duration(seconds: float) -> str:
    return clock_face(round(seconds)) if seconds else "none"


ARENA_DIALS = (
    DialSpec("Width", "arena.width", _SIDES),
    DialSpec("Height", "arena.height", _SIDES),
    DialSpec("Obstacles", "arena.obstacle_percent", PERCENTS, "{:g}%".format),
)
