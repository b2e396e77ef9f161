"""Counting each player's shots, hits, kills and deaths."""

import pytest

from game.sim.frame import ACTION, IDLE, Frame, Join, Leave, NewRound
from game.sim.grid import LEFT, RIGHT
from game.sim.match import Death
from game.sim.paint.events import Acted, Deflected, Fallen
from game.sim.series import Series
from game.sim.stats import RoundStats, Tally
from tests.sim.staging import arrows_match, brawl, mashed_frames, people, play


def duel(**players):
    match = arrows_match(((0, 0), RIGHT), ((3, 0), LEFT), ((3, 3), LEFT), players=players)
    return Series(match, [*people(3), *[None] * 5], online=False, round_seed=1, rounds=1)


def follow(stats, series, *inputs, orders=()):
    stats.follow(series, series.step(Frame(bytes(inputs).ljust(8, b"\0"), orders)))


def test_a_hit_a_miss_and_a_kill_go_to_the_right_seats():
    series, stats = duel(lives=1, spawn_shield_seconds=0), RoundStats()
    follow(stats, series, ACTION, IDLE, ACTION)
    assert [stats[seat] for seat in range(3)] == [Tally(1, 1, 1), Tally(deaths=1), Tally(1)]
    assert [stats[seat].aim for seat in range(3)] == [1, 0, 0]
    assert stats.complete


def test_a_new_round_and_a_new_player_start_from_nothing():
    series, stats = duel(), RoundStats()
    follow(stats, series, ACTION, IDLE, ACTION)
    before = stats.copy()
    follow(stats, series, orders=(Join(2, "Cy"),))
    assert (stats[0].shots, stats[2].shots, stats.names[2]) == (1, 0, "Cy")
    follow(stats, series, orders=(NewRound(0),))
    assert (stats[0], stats.complete) == (Tally(), True)
    assert (before[2].shots, before.names[2]) == (1, "Player 3")


def test_a_result_keeps_the_names_and_counts_of_those_who_played():
    series, stats = duel(lives=1, spawn_shield_seconds=0), RoundStats()
    series.match.fighters[2].lives = 0
    follow(stats, series, ACTION)
    follow(stats, series, orders=(Leave(0), Join(0, "Late")))
    assert (stats.names[0], stats[0].kills) == ("Player 1", 1)


def test_it_knows_when_it_missed_the_start():
    series, stats = duel(), RoundStats()
    play(series, 5)
    follow(stats, series)
    assert not stats.complete


@pytest.mark.parametrize("seed", range(3))
def test_arrows_kills_agree_with_the_match(seed):
    series, stats = brawl("arrows", seed), RoundStats()
    for frame in mashed_frames(series, seed, 390):
        stats.follow(series, series.step(frame))
    kills = [fighter.kills for fighter in series.match.fighters[:6]]
    assert any(kills)
    assert [stats[seat].kills for seat in range(6)] == kills
    assert all(stats[seat].shots >= stats[seat].hits >= kills[seat] for seat in range(6))


def test_paint_credits_the_other_team_for_an_ability_and_nobody_for_a_fall():
    events = []
    for seed in range(6):
        series = brawl("paint", seed)
        events += [one for frame in mashed_frames(series, seed, 2500) for one in series.step(frame)]
    deaths = [event for event in events if isinstance(event, Fallen)]
    assert {death.ability for death in deaths} == {None, "slash", "shoot", "bomb", "snare"}
    for death in deaths:
        assert death.killers == (() if death.cause in ("fall", "trap") else (1 - death.seat,))
    stats = RoundStats()
    stats.add(events)
    kills = sum(death.killers == (0,) for death in deaths)
    assert stats[0] == Tally(
        shots=sum(isinstance(event, Acted) and event.seat == 0 for event in events),
        hits=kills + sum(isinstance(one, Deflected) and one.attackers == (0,) for one in events),
        kills=kills,
        deaths=sum(death.seat == 0 for death in deaths),
    )


def test_a_game_without_kills_still_counts_deaths():
    class Crashed(Death, frozen=True):
        seat: int

    stats = RoundStats()
    stats.add([Crashed(1)])
    assert stats[1] == Tally(deaths=1)
