"""Rounds that would be over at once."""

from game.sim.arrows.match import ArrowsMatch
from game.sim.rules.minimums import lengthened, too_short
from game.sim.series import Series
from game.sim.snapshot import restore, snapshot
from tests.sim.staging import people, play, rules_of

HASTY = rules_of("arrows", round={"time_limit_seconds": 0.01, "result_seconds": 0})


def test_online_a_round_and_its_result_take_a_second_and_a_half_at_least():
    series = Series.new(HASTY, 1, people(2), online=True)
    play(series, 20 * 15 - 1)
    assert series.rounds == 10


def test_the_writer_is_told_of_each_duration_that_is_lengthened():
    keys = [flaw.keys for flaw in too_short(HASTY)]
    assert keys == [("round.time_limit_seconds",), ("round.result_seconds",)]


def test_no_limit_stays_no_limit():
    assert lengthened(rules := rules_of("arrows")) is rules


def test_a_round_that_was_recorded_shorter_is_played_as_recorded():
    series = Series.new(HASTY, 1, people(2))
    series.match = ArrowsMatch.new(HASTY, 1, people(2), online=False)
    restored = restore(snapshot(series))
    play(restored, 1)
    assert restored.match.result.ticks == 1
