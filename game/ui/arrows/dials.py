"""Arrows' dials in a party's lobby."""

from typing import get_args

from game.sim.arrows.rules import ArrowsRules, Level
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.ui.widgets.dials import (
    ARENA_DIALS,
    BOTS,
    CUP_DIAL,
    DURATIONS,
    IDLE_DIAL,
    PEOPLE,
    DialSpec,
    duration,
    switch,
)

_MOST_AT_ONE_MACHINE = 4
_TEAM_COUNTS = (0, *range(2, MAX_TEAMS + 1))
_COUNTDOWNS = (0.0, 1.0, 2.0, 3.0, 5.0, 10.0)
_LAG_LIMITS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)
_RESPAWN = {"never": "never", "online": "online only", "always": "always"}


def dials(people: int) -> list[DialSpec]:
    return [
        CUP_DIAL,
        DialSpec("Teams", "teams.count", _TEAM_COUNTS, lambda n: f"{n} teams" if n else "no teams"),
        switch("Friendly fire", "teams.friendly_fire"),
        *ARENA_DIALS,
        DialSpec("Lives", "players.lives", range(1, 10), implies=_cap_on_lives),
        DialSpec("The dead return", "round.respawn", tuple(_RESPAWN), _RESPAWN.__getitem__),
        DialSpec("Time limit", "round.time_limit_seconds", (0.0, *DURATIONS), duration),
        DialSpec(
            "Kill limit",
            "round.kill_limit",
            (*range(11), 15, 20, 30, 50),
            lambda n: str(n or "none"),
        ),
        DialSpec(
            "Countdown",
            "round.countdown_seconds",
            _COUNTDOWNS,
            lambda seconds: f"{seconds:g} s" if seconds else "none",
        ),
        IDLE_DIAL,
        DialSpec(
            "Lag compensation",
            "players.lag_compensation_seconds",
            _LAG_LIMITS,
            lambda seconds: f"up to {seconds * 1000:g} ms" if seconds else "off",
        ),
        DialSpec("People here", PEOPLE, range(1, _MOST_AT_ONE_MACHINE + 1)),
        DialSpec("Bots here", BOTS, range(people == 1, MAX_SEATS - people + 1)),
        DialSpec("Bots when hosting", "bots.online_count", range(MAX_SEATS)),
        DialSpec("Bot level", "bots.level", get_args(Level)),
    ]


def _cap_on_lives(base: ArrowsRules, lives: int) -> dict[str, int]:
    return {"players.max_lives": base.players.cap_for(lives)}
