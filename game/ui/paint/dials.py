"""Paint's dials in a party's lobby."""

from functools import partial
from typing import get_args

from game.sim.paint.rules import TEAMS, PaintArena
from game.sim.rules.keys import Skill
from game.ui.widgets.dials import (
    ARENA,
    ARENA_DIALS,
    CUP_DIAL,
    DURATIONS,
    IDLE_DIAL,
    PEOPLE,
    PERCENTS,
    DialSpec,
    duration,
    theme_dial,
)

_STEP_SECONDS = (0.25, 0.4, 0.5, 0.75, 1.0, 1.5)
_PICK_SECONDS = (0.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 90.0, 120.0)
_TEAM_SIZES = {1: "one against one", 2: "two against two"}
_WIPEOUT = {"both_down": "both are down", "same_moment": "both fall at once", "never": "never"}


def dials(people: int) -> list[DialSpec]:
    return [
        CUP_DIAL,
        DialSpec("Teams", "teams.size", tuple(_TEAM_SIZES), _TEAM_SIZES.__getitem__),
        *ARENA_DIALS,
        DialSpec("Traps", "arena.trap_percent", PERCENTS, "{:g}%".format, group=ARENA),
        theme_dial(PaintArena),
        DialSpec("A step takes", "players.step_seconds", _STEP_SECONDS, "{:g} s".format),
        DialSpec("Time limit", "round.time_limit_seconds", DURATIONS, duration),
        DialSpec("You lose when", "round.wipeout", tuple(_WIPEOUT), _WIPEOUT.__getitem__),
        DialSpec(
            "Time to pick", "round.pick_seconds", _PICK_SECONDS, partial(duration, off="no limit")
        ),
        IDLE_DIAL,
        DialSpec("People here", PEOPLE, (1, TEAMS)),
        DialSpec("Bot level", "bots.level", get_args(Skill)),
    ]
