"""Bots that each lead one character."""

import pytest

from game.sim.paint.events import Balked, Painted
from tests.bots.paint.test_player import LEVELS, missteps, play_out, seated
from tests.sim.staging import rules_of

RULES = rules_of("paint", teams={"size": 2}, round={"time_limit_seconds": 40})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(2))
def test_all_four_paint_and_keep_out_of_each_others_way(level, seed):
    events = play_out(*seated([level] * 4, seed, RULES))
    painters = [one.seat for one in events if isinstance(one, Painted)]
    assert min(map(painters.count, range(4))) >= 10
    assert sum(isinstance(one, Balked) for one in events) <= 6
    assert missteps(events) == []


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "normal"), ("normal", "hard")])
@pytest.mark.parametrize("seed", range(2))
def test_the_stronger_pair_wins(weaker, stronger, seed):
    match, bots = seated([weaker, stronger] * 2, seed, RULES)
    play_out(match, bots)
    assert match.result.team == 2
