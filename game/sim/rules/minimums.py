"""The minimum durations of a round and of its result, whatever the rules ask for.

Rules are lengthened when play starts, and not by the match, so a replay keeps the durations that
it was recorded with.
"""

from collections.abc import Iterator

from game.sim.interface import R, Rules, with_keys
from game.sim.rules.flaws import Flaw
from game.text import message

_LEAST_SECONDS = {"time_limit_seconds": 1.0, "result_seconds": 0.5}
"""By key of `round`."""


def lengthened(rules: R) -> R:
    changes = _changes(rules)
    return with_keys(rules, "round", **changes) if changes else rules


def too_short(rules: Rules) -> Iterator[Flaw]:
    """What to tell the writer of rules that will be lengthened."""
    for key, least in _changes(rules).items():
        cause = message("is played as {seconds:g} s, which is the least", seconds=least)
        yield Flaw((f"round.{key}",), cause)


def _changes(rules: Rules) -> dict[str, float]:
    has_no_limit = not rules.round.time_limit_seconds
    return {
        key: least
        for key, least in _LEAST_SECONDS.items()
        if getattr(rules.round, key, least) < least
        and not (has_no_limit and key == "time_limit_seconds")
    }
