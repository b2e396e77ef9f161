"""Bots in teams."""

import pytest

from game.bots import make_bot
from game.bots.controller import bot_seat, with_bots
from game.sim.arrows.events import Blocked, Hit, Shot
from game.sim.frame import Frame
from game.sim.games import new_match
from game.sim.grid import RIGHT
from game.simulate.report import facts, text
from game.simulate.tally import Tally
from game.simulate.trial import Trial
from tests.sim.staging import arrows_match, rules_of

levels = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def played(match, bots, ticks):
    frame = Frame(bytes(8))
    return [event for _ in range(ticks) for event in match.step(with_bots(frame, bots, match))]


def is_own_hit(event):
    return isinstance(event, Blocked) or (isinstance(event, Hit) and bool(event.team_mates))


@levels
def test_it_walks_round_a_team_mate_to_shoot(level):
    stands = ((0, 2), RIGHT), ((5, 2), RIGHT), ((1, 2), RIGHT)
    match = arrows_match(*stands, teams={"count": 2, "friendly_fire": True})
    events = played(match, [make_bot("arrows", level, 0, 1)], 600)
    assert match.result.team == 1
    assert not any(map(is_own_hit, events))


@levels
@pytest.mark.parametrize("friendly_fire", [False, True])
def test_crowded_rounds_end_and_hardly_an_arrow_meets_a_team_mate(level, friendly_fire):
    rules = rules_of("arrows", teams={"count": 2, "friendly_fire": friendly_fire})
    events = []
    for seed in range(3):
        match = new_match(rules, seed, [bot_seat(seat, level) for seat in range(8)], online=False)
        events += played(match, [make_bot("arrows", level, seat, seed) for seat in range(8)], 900)
        assert match.result
    assert sum(map(is_own_hit, events)) < 0.03 * sum(isinstance(one, Shot) for one in events)


def test_a_trial_reports_the_stronger_team():
    rules = rules_of("arrows", teams={"count": 2}, round={"countdown_seconds": 3})
    tally = Tally(trial := Trial(rules, ("easy", "hard", "easy", "hard"), 1))
    for number in range(4):
        tally.add(trial.play(number))
    report = facts(tally)
    assert (report["teams"], report["team_wins"]) == ([1, 2, 1, 2], [0, 4])
    assert (report["wins"], report["draws"]) == ([0, 4, 0, 4], 0)
    assert "Team 2, by seat: 2 hard, 4 hard." in text(tally)
