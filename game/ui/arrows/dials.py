"""Arrows' dials in a party's lobby."""

from functools import partial
from typing import get_args

from game.sim.arrows.pickups import EFFECTS
from game.sim.arrows.rules import ArrowsArena, ArrowsRules, Level
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.ui.widgets.dials import (
    ARENA,
    ARENA_DIALS,
    BOTS,
    CUP_DIAL,
    DURATIONS,
    IDLE_DIAL,
    PEOPLE,
    PERCENTS,
    DialGroup,
    DialSpec,
    duration,
    list_switch,
    switch,
    theme_dial,
)

_MOST_AT_ONE_MACHINE = 4
_TEAM_COUNTS = (0, *range(2, MAX_TEAMS + 1))
_COUNTDOWNS = (0.0, 1.0, 2.0, 3.0, 5.0, 10.0)
_LAG_LIMITS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)
_RESPAWN = {"never": "never", "online": "online only", "always": "always"}
_PICKUPS = DialGroup("Pickups")
_PICKUP_PERIODS = (0.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0)
_RING_PERIODS = (1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0)
_CRATE_CHANCES = (*map(float, range(0, 50, 5)), *map(float, range(50, 101, 10)))

_CRATE_AND_RING_DIALS = (
    DialSpec("Crates", "arena.crate_percent", PERCENTS, "{:g}%".format, group=ARENA),
    DialSpec(
        "Ring starts",
        "round.shrink_after_seconds",
        (0.0, 10.0, 15.0, 20.0, *DURATIONS),
        partial(duration, off="never"),
        group=ARENA,
    ),
    DialSpec(
        "Ring closes",
        "round.shrink_every_seconds",
        _RING_PERIODS,
        "every {:g} s".format,
        is_detail=True,
        group=ARENA,
    ),
)
_PICKUP_DIALS = (
    DialSpec(
        "Pickup drops",
        "pickups.every_seconds",
        _PICKUP_PERIODS,
        lambda seconds: f"every {seconds:g} s" if seconds else "never",
        group=_PICKUPS,
    ),
    DialSpec(
        "Filled crates",
        "pickups.in_crates_percent",
        _CRATE_CHANCES,
        "{:g}%".format,
        group=_PICKUPS,
        is_detail=True,
    ),
    *(list_switch("pickups.kinds", kind, tuple(EFFECTS), _PICKUPS) for kind in EFFECTS),
)


def dials(people: int) -> list[DialSpec]:
    return [
        CUP_DIAL,
        DialSpec("Teams", "teams.count", _TEAM_COUNTS, lambda n: f"{n} teams" if n else "no teams"),
        switch("Friendly fire", "teams.friendly_fire"),
        *ARENA_DIALS,
        *_CRATE_AND_RING_DIALS,
        theme_dial(ArrowsArena),
        *_PICKUP_DIALS,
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
