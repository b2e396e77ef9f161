"""Paint's dials in a party's lobby."""

from functools import partial
from typing import get_args

from game.sim.paint.rules import TEAMS
from game.sim.rules.keys import Skill
from game.text import message
from game.ui.paint.drawing.scenery import THEMES
from game.ui.widgets.dials import (
    ARENA,
    ARENA_DIALS,
    CUP_DIAL,
    DURATIONS,
    IDLE_DIAL,
    NO_LIMIT,
    PEOPLE,
    PERCENTS,
    DialSpec,
    duration,
    level_name,
    percent,
    theme_dial,
)

_STEP_SECONDS = (0.25, 0.4, 0.5, 0.75, 1.0, 1.5)
_PICK_SECONDS = (0.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 90.0, 120.0)
_TEAM_SIZES = {1: message("one against one"), 2: message("two against two")}
_WIPEOUT = {
    # Translators: the values of "You lose when". "Both" are the player's two characters.
    "both_down": message("both are down"),
    "same_moment": message("both fall at once"),
    "never": message("never"),
}


def dials(people: int) -> list[DialSpec]:
    return [
        CUP_DIAL,
        DialSpec(message("Teams"), "teams.size", tuple(_TEAM_SIZES), _TEAM_SIZES.__getitem__),
        *ARENA_DIALS,
        DialSpec(message("Traps"), "arena.trap_percent", PERCENTS, percent, group=ARENA),
        theme_dial(THEMES),
        DialSpec(
            message("A step takes"),
            "players.step_seconds",
            _STEP_SECONDS,
            lambda seconds: message("{seconds:g} s", seconds=seconds),
        ),
        DialSpec(message("Time limit"), "round.time_limit_seconds", DURATIONS, duration),
        DialSpec(message("You lose when"), "round.wipeout", tuple(_WIPEOUT), _WIPEOUT.__getitem__),
        DialSpec(
            message("Time to pick"),
            "round.pick_seconds",
            _PICK_SECONDS,
            partial(duration, off=NO_LIMIT),
        ),
        IDLE_DIAL,
        DialSpec(message("People here"), PEOPLE, (1, TEAMS)),
        DialSpec(message("Bot level"), "bots.level", get_args(Skill), level_name),
    ]
