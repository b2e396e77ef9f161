"""The time between a round's end and its result panel, in which the deciding moment shows."""

from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND

SLOW_MOTION = 0.25
_AFTER_A_KILL = 1.3
_AT_THE_BELL = 0.8
_MOST_OF_THE_RESULT = 0.3


def moment_seconds(series: Series) -> float:
    """How long the panel waits. It leaves most of the rules' result time to the panel."""
    result, whole = series.match.result, series.rules.result_ticks
    if result is None or result.ending == "forfeit":
        return 0
    seconds = _AT_THE_BELL if result.ending in ("time_limit", "goal", "failed") else _AFTER_A_KILL
    return (
        seconds if whole is None else min(seconds, whole / TICKS_PER_SECOND * _MOST_OF_THE_RESULT)
    )


def in_last_moment(series: Series) -> bool:
    return series.since_result < moment_seconds(series) * TICKS_PER_SECOND
