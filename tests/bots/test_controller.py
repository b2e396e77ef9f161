"""Bots as a source of input for a whole series."""

import pytest

from game.bots.controller import BotController, bot_seat
from game.sim.frame import Frame, Join, NewRound
from game.sim.grid import LEFT
from game.sim.series import Series
from game.sim.snapshot import checksum
from tests.sim.staging import order, people, rules_of


def bots_play(mode, level, seed):
    """A series of two bots, played to its first result, and the frames that they gave."""
    rules = rules_of(mode, arena={"width": 7, "height": 7}, round={"time_limit_seconds": 30})
    series = Series.new(rules, seed, [bot_seat(number, level) for number in (0, 1)])
    start, crew, frames = series.copy(), BotController(), []
    while not series.match.result and series.tick < 2000:
        frames.append(crew.fill_in(series, Frame(bytes(2))))
        series.step(frames[-1])
    return start, frames, series


@pytest.mark.parametrize(
    ("mode", "level"), [("arrows", "classic"), ("arrows", "random"), ("paint", "random")]
)
def test_bots_finish_a_round_that_their_frames_alone_repeat(mode, level):
    replay, frames, played = bots_play(mode, level, 3)
    assert played.match.result
    assert bots_play(mode, level, 3)[1] == frames != bots_play(mode, level, 4)[1]
    for frame in frames:
        replay.step(frame)
    assert checksum(replay) == checksum(played)


def test_a_bot_plays_its_own_seat_until_a_person_takes_it():
    series = Series.new(rules_of("arrows"), 1, [*people(1), bot_seat(1, "random")], online=True)
    crew, frame = BotController(), Frame(bytes([LEFT, 0]))
    inputs = [crew.fill_in(series, frame).inputs for _ in range(50)]
    assert {held[0] for held in inputs} == {LEFT}
    assert len({held[1] for held in inputs}) > 5
    order(series, Join(1, "Guest"))
    assert all(crew.fill_in(series, frame) == frame for _ in range(50))


def test_each_round_gets_fresh_bots():
    series = Series.new(rules_of("arrows"), 1, [bot_seat(number, "random") for number in (0, 1)])
    veterans, recruits, frame = BotController(), BotController(), Frame(bytes(2))
    veterans.fill_in(series, frame)
    order(series, NewRound(0))
    for _ in range(30):
        assert veterans.fill_in(series, frame) == recruits.fill_in(series, frame)
