"""Rounds between bots, and what they add up to."""

import msgspec
import pytest

from game.bots import LEVELS
from game.bots.bot import Bot
from game.sim.arena import FLOOR
from game.sim.frame import IDLE
from game.sim.games import RULES
from game.simulate import trial as trial_module
from game.simulate.report import facts, text
from game.simulate.tally import Share, Tally
from game.simulate.trial import Outcome, Trial

SMALL = {"arena": {"width": 5, "height": 5}, "players": {"lives": 1, "respawn_seconds": 0}}


class Statue(Bot):
    def press(self, match):
        return IDLE


@pytest.fixture(autouse=True)
def statues(monkeypatch):
    for levels in LEVELS.values():
        monkeypatch.setitem(levels, "statue", Statue)


def trial(mode="arrows", level="random", **keys):
    return Trial(msgspec.convert(keys, RULES[mode]), (level, level), seed=1, wants_heat=True)


@pytest.mark.parametrize(
    ("limits", "ending"),
    [
        ({}, "last_standing"),
        ({"respawn": "always"}, "last_standing"),
        ({"kill_limit": 3}, "kill_limit"),
        ({"time_limit_seconds": 300}, "time_limit"),
        ({"kill_limit": 3, "respawn": "never"}, "last_standing"),
    ],
)
def test_the_dead_return_only_under_a_limit(limits, ending):
    outcome = trial(**SMALL, round=limits).play(0)
    assert outcome.ending == ending
    assert (outcome.heat.deaths.total() > 2) == (ending != "last_standing")


@pytest.mark.parametrize(
    ("limits", "ending", "seconds"),
    [
        ({}, "called_off", 600),
        ({"kill_limit": 1}, "called_off", 600),
        ({"time_limit_seconds": 601}, "time_limit", 601),
    ],
)
def test_a_round_with_no_clock_is_a_draw_after_ten_minutes(limits, ending, seconds):
    outcome = trial(level="statue", round=limits).play(0)
    assert (outcome.winner, outcome.ending, outcome.ticks) == (None, ending, seconds * 20)


def test_bots_that_never_pick_do_not_hang_a_trial(monkeypatch):
    monkeypatch.setattr(trial_module, "MAX_ROUND_TICKS", 50)
    assert trial("paint", "statue").play(0).ending == "called_off"


def test_picks_and_the_countdown_are_no_part_of_a_rounds_length():
    outcome = trial("paint", round={"time_limit_seconds": 1}).play(0)
    assert outcome.ticks == 20
    assert [len(picks) for picks in outcome.picks] == [2, 2]


def test_every_round_of_a_picture_is_on_the_arena_that_it_shows():
    varied = trial(arena={"width": 7, "height": 7, "obstacle_percent": 30})
    arena = varied.first_arena()

    def terrain_walked(one):
        return {arena.at(cell) for number in range(4) for cell in one.play(number).heat.steps}

    assert terrain_walked(varied.on_first_arena()) == {FLOOR}
    assert terrain_walked(varied) != {FLOOR}


def test_paint_has_heat_too():
    heat = trial("paint").play(0).heat
    assert heat.steps.total() > heat.deaths.total() > 0


@pytest.mark.parametrize(
    ("times", "out_of", "interval"),
    [
        # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
        (0, 0, (0, 1)),
    ],
)
def test_wilsons_interval(times, out_of, interval):
    assert Share(times, out_of).interval == pytest.approx(interval, abs=1e-4)


def test_draws_and_mirror_picks_count_as_played():
    tally = Tally(trial("paint"))
    picks = [["knight", "archer"], ["knight", "bomber"]]
    for winner, length in ((0, 30), (0, 10), (None, 20)):
        tally.add(Outcome(winner, "wipeout", length, 0.5, picks))
    shares = tally.characters()
    assert [shares[name] for name in ("knight", "archer", "bomber")] == [(2, 6), (2, 3), (0, 3)]
    assert (tally.seats(), tally.draws()) == ([(2, 3), (0, 3)], (1, 3))
    assert [tally.length_at(rank) for rank in (0, 50, 100)] == [10, 20, 30]
    assert (tally.ticks(), tally.wall_seconds) == (60, 1.5)


def test_a_round_is_won_on_the_hill_and_the_lead_changes_only_where_it_is_fought_over():
    def tally_of(one):
        tally = Tally(one)
        for number in range(6):
            tally.add(one.play(number))
        return facts(tally)

    keys = {**SMALL, "hill": {"seconds_to_win": 8}}
    fought = tally_of(trial(**keys))
    assert fought["endings"] == {"hill": 6}
    assert fought["lead_changes"] > 0
    unopposed = trial(**keys | {"players": {"lives": 99, "max_lives": 99}})
    unopposed = msgspec.structs.replace(unopposed, levels=("random", "statue"))
    assert tally_of(unopposed)["lead_changes"] == 0


def test_defenders_who_take_the_hill_all_win():
    arena = {"map": ["HHHHH"] * 5}
    waves = trial(level="hard", arena=arena, waves={"first_bots": 1}, hill={"seconds_to_win": 1})
    assert waves.play(0).winners() == [0, 1]


def test_the_report_counts_the_waves_that_were_reached():
    waves = trial(level="hard", players={"lives": 1}, waves={"first_bots": 3, "more_bots": 3})
    tally = Tally(waves)
    tally.add(outcome := waves.play(0))
    assert outcome.ending == "humans_dead"
    assert outcome.wave > 0
    assert facts(tally)["waves"] == {str(outcome.wave): 1}
    assert "Wave reached" in text(tally)
