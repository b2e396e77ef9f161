"""What a game's dials in a party's lobby are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args

from game.ui.widgets.clock import clock_face

_SIDES = (*range(5, 31), *range(35, 61, 5), *range(70, 101, 10), 125, 150, 175, 200)
PERCENTS = (*map(float, range(20)), *map(float, range(20, 41, 5)))
DURATIONS = (30.0, 45.0, 60.0, 90.0, 120.0, 180.0, 240.0, 300.0, 600.0, 900.0)
PEOPLE = "people"
BOTS = "bots.count"
_THEME = "arena.theme"


@dataclass(frozen=True, eq=False)
class DialGroup:
    """A tab of the Rules page."""

    label: str


MATCH, ARENA = DialGroup("Match"), DialGroup("Arena")


class DialSpec(NamedTuple):
    """One dial: the key that it sets, and the values that it stops at."""

    label: str
    key: str
    """A key of the rules, or PEOPLE."""
    values: Sequence[Any]
    show: Callable[[Any], str] = str
    implies: Callable[[Any, Any], dict[str, Any]] = lambda base, value: {}
    """Other keys that follow from this one, given the rules that the dials started from."""
    group: DialGroup = MATCH
    entry: str = ""
    """If its key is a list: the item that this dial adds to the list or removes."""
    is_detail: bool = False
    """A summary names it after the others."""

    @property
    def id(self) -> str:
        return f"{self.key}.{self.entry}" if self.entry else self.key

    @property
    def shapes_the_arena(self) -> bool:
        """Whether it only affects random arenas, and so not a drawn map."""
        return self.key.startswith("arena.") and self.key != _THEME

    def turned(self, now: Any, by: int) -> Any:
        """The next value up or down. Words and switches go round; numbers stop at their ends."""
        if self.entry and self.entry in now:
            return tuple(one for one in now if one != self.entry)
        if self.entry:
            return tuple(sorted((*now, self.entry), key=self.values.index))
        if isinstance(now, str | bool):
            return self.values[(self.values.index(now) + by) % len(self.values)]
        beyond = [value for value in self.values if (value - now) * by > 0]
        return beyond[0 if by > 0 else -1] if beyond else now


def duration(seconds: float, off: str = "none") -> str:
    return clock_face(round(seconds)) if seconds else off


def switch(label: str, key: str) -> DialSpec:
    """The dial of a key that is true or false."""
    return DialSpec(label, key, (False, True), lambda on: "on" if on else "off")


def list_switch(key: str, entry: str, entries: Sequence[str], group: DialGroup) -> DialSpec:
    """The dial that says whether a list has this entry."""

    def show(chosen: Sequence[str]) -> str:
        return "on" if entry in chosen else "off"

    return DialSpec(entry.title(), key, entries, show, group=group, entry=entry, is_detail=True)


def theme_dial(arena: type) -> DialSpec:
    """For the `theme` of a game's arena section."""
    choices, *_ = get_args(arena.__annotations__["theme"])
    return DialSpec("Theme", _THEME, get_args(choices), group=ARENA, is_detail=True)


ARENA_DIALS = (
    DialSpec("Width", "arena.width", _SIDES, group=ARENA),
    DialSpec("Height", "arena.height", _SIDES, group=ARENA),
    DialSpec("Obstacles", "arena.obstacle_percent", PERCENTS, "{:g}%".format, group=ARENA),
)
CUP_DIAL = DialSpec(
    "Cup",
    "round.wins_needed",
    (*range(11), 15, 20),
    lambda wins: f"first to {wins}" if wins else "no cup",
)
IDLE_DIAL = DialSpec(
    "Idle limit", "players.idle_seconds", (0.0, *DURATIONS), partial(duration, off="no limit")
)
