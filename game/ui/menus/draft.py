"""A custom match as it is being set up: a rules file, and what its dials have changed."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from game.sim.arrows.rules import ArrowsRules, Level
from game.sim.frame import MAX_SEATS
from game.sim.games import Rules
from game.sim.paint.rules import TEAMS
from game.sim.rule_keys import Skill
from game.ui.match.stage import clock_face

_SIDES = (*range(5, 31), *range(35, 61, 5), *range(70, 101, 10), 125, 150, 175, 200)
_PERCENTS = (*map(float, range(20)), *map(float, range(20, 41, 5)))
_MINUTES = (30.0, 45.0, 60.0, 90.0, 120.0, 180.0, 240.0, 300.0, 600.0, 900.0)
_MOST_AT_ONE_MACHINE = 4
_WORDS = {
    "online": "online only",
    "both_down": "both are down",
    "same_moment": "both fall at once",
}
PEOPLE = "people"
BOTS = "bots.count"


class DialSpec(NamedTuple):
    label: str
    key: str
    """A key of the rules, or PEOPLE."""
    values: Sequence[Any]
    show: Callable[[Any], str] = lambda value: _WORDS.get(value, str(value))


def _time(seconds: float) -> str:
    return clock_face(round(seconds)) if seconds else "none"


class Draft:
    def __init__(self, base: Rules) -> None:
        self.base = base
        self._changes: dict[str, Any] = {PEOPLE: 1 if isinstance(base, ArrowsRules) else TEAMS}

    def value(self, key: str) -> Any:
        return self._changes[key] if key in self._changes else attrgetter(key)(self.base)

    @property
    def bots(self) -> int:
        people: int = self.value(PEOPLE)
        if not isinstance(self.base, ArrowsRules):
            return TEAMS - people
        return int(min(max(self.value(BOTS), people == 1), MAX_SEATS - people))

    def rules(self) -> Rules:
        changes = {key: value for key, value in self._changes.items() if key != PEOPLE}
        if isinstance(self.base, ArrowsRules):
            # Friends may play with no bot, but a file must work for someone alone too.
            changes[BOTS] = max(1, self.bots)
            changes["players.max_lives"] = self.base.players.cap_for(self.value("players.lives"))
        rules = self.base
        for key, value in changes.items():
            section, name = key.split(".")
            rules = replace(rules, **{section: replace(getattr(rules, section), **{name: value})})
        return rules

    def knobs(self) -> list[DialSpec]:
        arena = [
            DialSpec("Width", "arena.width", _SIDES),
            DialSpec("Height", "arena.height", _SIDES),
            DialSpec("Obstacles", "arena.obstacle_percent", _PERCENTS, "{:g}%".format),
        ]
        level = DialSpec(
            "Bot level",
            "bots.level",
            get_args(Level if isinstance(self.base, ArrowsRules) else Skill),
        )
        if isinstance(self.base, ArrowsRules):
            people = self.value(PEOPLE)
            knobs = [
                *arena,
                DialSpec("Lives", "players.lives", range(1, 10)),
                DialSpec("The dead return", "round.respawn", ("never", "online", "always")),
                DialSpec("Time limit", "round.time_limit_seconds", (0.0, *_MINUTES), _time),
                DialSpec(
                    "Kill limit",
                    "round.kill_limit",
                    (*range(11), 15, 20, 30, 50),
                    lambda n: str(n or "none"),
                ),
                DialSpec("People here", PEOPLE, range(1, _MOST_AT_ONE_MACHINE + 1)),
                DialSpec("Bots here", BOTS, range(people == 1, MAX_SEATS - people + 1)),
                DialSpec("Bots when hosting", "bots.online_count", range(MAX_SEATS)),
                level,
            ]
        else:
            knobs = [
                *arena,
                DialSpec("Traps", "arena.trap_percent", _PERCENTS, "{:g}%".format),
                DialSpec(
                    "A step takes",
                    "players.step_seconds",
                    (0.25, 0.4, 0.5, 0.75, 1.0, 1.5),
                    "{:g} s".format,
                ),
                DialSpec("Time limit", "round.time_limit_seconds", _MINUTES, _time),
                DialSpec("You lose when", "round.wipeout", ("both_down", "same_moment", "never")),
                DialSpec("People here", PEOPLE, (1, TEAMS)),
                level,
            ]
        # A drawn map is what it is.
        return [
            knob for knob in knobs if not (self.base.arena.map and knob.key.startswith("arena."))
        ]

    def shown(self, knob: DialSpec) -> str:
        return knob.show(self._setting(knob))

    def turn(self, knob: DialSpec, by: int) -> None:
        """Go to the next value up or down. Words go round; numbers stop at their ends."""
        now, values = self._setting(knob), knob.values
        if isinstance(now, str):
            self._changes[knob.key] = values[(values.index(now) + by) % len(values)]
        elif beyond := [value for value in values if (value - now) * by > 0]:
            self._changes[knob.key] = beyond[0 if by > 0 else -1]

    def _setting(self, knob: DialSpec) -> Any:
        return self.bots if knob.key == BOTS else self.value(knob.key)
