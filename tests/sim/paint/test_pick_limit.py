"""`round.pick_seconds`, and leaving before play starts."""

import pytest

from game.sim.frame import Leave, PickCharacter, PickSpawn, Ready, Undo
from game.sim.paint.board import Phase
from game.sim.paint.events import TimedOut
from game.sim.series import Series
from game.sim.snapshot import restore, snapshot
from tests.sim.staging import order, people, pick_characters, play, rules_of

both_sizes = pytest.mark.parametrize("size", [1, 2])


def hosted(size=1, seconds=1, seed=1, *, online=True):
    rules = rules_of("paint", teams={"size": size}, round={"pick_seconds": seconds})
    return Series.new(rules, seed, people(4), online=online)


@both_sizes
@pytest.mark.parametrize("seed", range(10))
def test_each_pick_has_the_whole_time_and_is_then_made_at_random(size, seed):
    series = hosted(size, seed=seed)
    for phase in (Phase.CHARACTERS, Phase.SPAWNS):
        assert play(series, 19) == []
        assert series.match.phase is phase
        series = restore(snapshot(series))
        assert play(series, 1)[: 2 * size] == [TimedOut(seat) for seat in range(2 * size)]
    match = series.match
    assert match.phase is Phase.COUNTDOWN
    assert match.is_valid()
    assert all(len(set(team.picks)) == 2 for team in match.teams)
    assert len({one.at for one in match.everyone()}) == 4


def test_the_seed_decides_the_random_picks():
    def picks(seed):
        play(series := hosted(seed=seed), 20)
        return series.match.picked()

    assert picks(1) == picks(1) != picks(2)


def test_picks_that_were_made_are_kept_even_in_the_last_tick():
    series = hosted()
    play(series, 19)
    picks = [PickCharacter(0, "runner"), PickCharacter(1, "archer"), PickCharacter(1, "knight")]
    assert [one for one in order(series, *picks) if isinstance(one, TimedOut)] == [TimedOut(0)]
    first, second = series.match.picked()
    assert (first[0], second) == ("runner", ["archer", "knight"])


def test_undoing_buys_no_time():
    series = hosted()
    for _ in range(10):
        order(series, PickCharacter(0, "runner"))
        order(series, Undo(0))
    assert series.match.phase is Phase.SPAWNS


@pytest.mark.parametrize(("seconds", "online"), [(0, True), (1, False)])
def test_there_is_no_limit_at_zero_or_offline(seconds, online):
    series = hosted(seconds=seconds, online=online)
    pick_characters(series)
    assert play(series, 1000) == []


def test_a_rematch_has_the_limit_too():
    series = hosted()
    play(series, 100 + 2400)
    order(series, Ready(0), Ready(1))
    assert series.match.phase is Phase.SPAWNS
    play(series, 20)
    assert series.match.phase is Phase.COUNTDOWN


@both_sizes
@pytest.mark.parametrize("ticks", [0, 25, 45], ids=["characters", "spawns", "countdown"])
def test_leaving_in_setup_gives_no_win_to_someone_who_never_picked(size, ticks):
    series = hosted(size)
    order(series, PickCharacter(0, "runner"), PickCharacter(3, "runner"))
    play(series, ticks)
    order(series, Leave(0))
    assert series.match.result.is_draw


def test_one_pick_of_ones_own_earns_the_forfeit():
    series = hosted()
    play(series, 20)
    order(series, PickSpawn(1, series.match.arena.ground[0]))
    order(series, Leave(0))
    assert series.winners() == [1]
