"""A challenge's goal, limits and outcome in words."""

from game.sim.challenge.attempt import Attempt, Shortfall, progress, shortfalls
from game.sim.challenge.keys import Challenge, Limits
from game.sim.games import Rules
from game.sim.series import Series
from game.ui.games import GAMES
from game.ui.widgets.clock import clock_face

_NOUNS = {
    "shots": ("shot", "shots"),
    "wounds": ("hit taken", "hits taken"),
    "steps": ("step", "steps"),
    "stray": ("stray cell", "stray cells"),
    "kills": ("kill", "kills"),
    "collected": ("thing collected", "things collected"),
    "cells": ("cell painted", "cells painted"),
    "lead": ("cell ahead", "cells ahead"),
}
_GOALS = {
    "kills": ("Score a kill", "Score {count} kills"),
    "survive": ("Stay alive", "Stay alive"),
    "reach": ("Reach the flag", "Reach all {count} flags"),
    "crates": ("Break a crate", "Break {count} crates"),
    "collect": ("Collect a life or a pickup", "Collect {count} lives or pickups"),
    "crossfire": ("Make one bot hit another", "Make the bots hit each other {count} times"),
    "paint": ("Paint a cell", "Paint {count} cells"),
    "shape": ("Paint the marked cell", "Paint all {count} marked cells"),
}
"""For a count of one, and for more."""


def challenge_of(rules: Rules) -> Challenge:
    if not rules.challenge:
        raise ValueError(f"{rules.name} is not a challenge")
    return rules.challenge


def in_tenths(seconds: float) -> str:
    return f"{seconds:.1f} s"


def plural(rules: Rules, key: str) -> str:
    """What a bound's key counts."""
    return _nouns(rules, key)[1]


def amount(rules: Rules, key: str, value: float) -> str:
    if key == "seconds":
        return f"{round(value, 2):g} s"
    return f"{value or 'no'} {_nouns(rules, key)[value != 1]}"


def bounds_in_words(rules: Rules, bounds: Limits) -> str:
    """Empty if there are none."""
    keys = [key for key in bounds.__struct_fields__ if getattr(bounds, key) is not None]
    return _capital(", ".join(_bound(rules, key, getattr(bounds, key)) for key in keys))


def goal_in_words(rules: Rules) -> str:
    challenge, time_limit = challenge_of(rules), rules.round.time_limit_seconds
    count = len(challenge.cells) if challenge.goal in ("reach", "shape") else challenge.count
    if challenge.goal == "win":
        words = GAMES[rules.mode].win_means
    else:
        words = _GOALS[challenge.goal][count != 1].format(count=count)
    if time_limit:
        words += (
            f" {'for' if challenge.goal == 'survive' else 'in'} {clock_face(round(time_limit))}"
        )
    limits = bounds_in_words(rules, challenge.limits)
    return f"{words}, {limits[0].lower()}{limits[1:]}" if limits else words


def star_terms(rules: Rules) -> list[str]:
    """What each of the three stars asks for."""
    challenge = challenge_of(rules)
    more = (bounds_in_words(rules, one) for one in (challenge.two_stars, challenge.three_stars))
    return [goal_in_words(rules), *(words or "Nothing more" for words in more)]


def missed_by(rules: Rules, shortfall: Shortfall) -> str:
    key, bound, value, is_limit = shortfall
    if key == "seconds":
        return f"{amount(rules, key, value - bound)} faster"
    gap = abs(value - bound)
    return f"{gap} {'fewer' if is_limit else 'more'} {_nouns(rules, key)[gap != 1]}"


def next_star_needs(rules: Rules, attempt: Attempt) -> str:
    """After the goal was reached. Empty with all three."""
    challenge = challenge_of(rules)
    for star in (challenge.two_stars, challenge.three_stars):
        if missed := shortfalls(star, attempt):
            return "For the next star: " + ", ".join(missed_by(rules, one) for one in missed) + "."
    return ""


def why_lost(series: Series, attempt: Attempt, death: str = "") -> str:
    """`death` is how the player last fell, if that has just happened."""
    rules, challenge, key = series.rules, challenge_of(series.rules), attempt.failure
    if key == "beaten":
        return f"{death}." if death else "You were beaten."
    if key == "seconds":
        done, needed = progress(challenge, attempt, series.match)
        is_counted = needed > 1 and challenge.goal != "survive"
        return f"Time ran out at {done} of {needed}." if is_counted else "Time ran out."
    return f"Over the limit: {_bound(rules, key, getattr(challenge.limits, key))}."


def _bound(rules: Rules, key: str, bound: float) -> str:
    words = amount(rules, key, bound)
    if key == "seconds":
        return f"within {words}"
    if key not in Limits.__struct_fields__:
        return f"at least {words}" if bound else f"any {plural(rules, key)}"
    return f"at most {words}" if bound else words


def _nouns(rules: Rules, key: str) -> tuple[str, str]:
    return GAMES[rules.mode].count_nouns.get(key) or _NOUNS[key]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
