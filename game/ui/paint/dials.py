"""Paint's dials in *Custom match*."""

from typing import get_args

from game.sim.paint.rules import TEAMS
from game.sim.rule_keys import Skill
from game.ui.widgets.dials import ARENA_DIALS, DURATIONS, PEOPLE, PERCENTS, DialSpec, duration

_STEP_SECONDS = (0.25, 0.4, 0.5, 0.75, 1.0, 1.5)
_WIPEOUT = {"both_down": "both are down", "same_moment": "both fall at once", "never": "never"}


def dials(people: int) -> list[DialSpec]:
    return [
        *ARENA_DIALS,
        DialSpec("Traps", "arena.trap_percent", PERCENTS, "{:g}%".format),
        DialSpec("A step takes", "players.step_seconds", _STEP_SECONDS, "{:g} s".format),
        DialSpec("Time limit", "round.time_limit_seconds", DURATIONS, duration),
        DialSpec("You lose when", "round.wipeout", tuple(_WIPEOUT), _WIPEOUT.__getitem__),
        DialSpec("People here", PEOPLE, (1, TEAMS)),
        DialSpec("Bot level", "bots.level", get_args(Skill)),
    ]
