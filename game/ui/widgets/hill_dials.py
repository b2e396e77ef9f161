"""The hill's dials, which are the same in every game."""

from functools import lru_cache
from typing import Any

from game.sim.hill import draws_one_site
from game.text import message
from game.ui.widgets.dials import TWISTS, DialSpec, period

_TO_WIN = (0.0, 10.0, 15.0, 20.0, 25.0, 30.0, 45.0, 60.0, 90.0, 120.0, 180.0)
_PERIODS = (0.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0)
_has_one_hill = lru_cache(maxsize=4)(draws_one_site)


def _to_win(seconds: float) -> str:
    return message("hold for {seconds:g} s", seconds=seconds) if seconds else message("no hill")


def _why_it_stays(rules: Any) -> str:
    if not rules.hill.seconds_to_win:
        return message("needs a hill")
    return message("the map has only one") if _has_one_hill(rules.arena.map) else ""


HILL_DIALS = (
    DialSpec(
        message("Hill"),
        "hill.seconds_to_win",
        _TO_WIN,
        _to_win,
        group=TWISTS,
        about=message("The first to hold the hill for this long in all wins. The dead return."),
    ),
    DialSpec(
        message("Hill moves"),
        "hill.move_every_seconds",
        _PERIODS,
        period,
        group=TWISTS,
        about=message("The hill goes from place to place, so nobody can dig in."),
        why_unused=_why_it_stays,
    ),
)
