"""Arrows that are judged by where the others stood a seat's lag ago."""

import pytest
from msgspec.structs import replace

from game.sim.arrows.events import Blocked, Died, Entered, Hit, Shot
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE, MAX_LAG, SECOND, Frame, Join, Leave, SetLag
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from game.sim.interface import with_keys
from game.sim.series import RoundStarted
from game.sim.snapshot import SnapshotError, checksum, restore, snapshot
from tests.sim.staging import arrows_match, brawl, mashed_frames, order, play

SEEDS = range(8)


def lagged_frames(series, seed, count):
    dice = Dice.seeded(seed, 98)
    for frame in mashed_frames(series, seed, count):
        change = SetLag(dice.below(6), dice.below(MAX_LAG + 1))
        yield replace(frame, orders=(*frame.orders, change)) if not dice.below(4) else frame


def lagged_brawl():
    series = brawl("arrows", 1)
    order(series, SetLag(0, 3))
    play(series, 10)
    return series


@pytest.mark.parametrize("seed", SEEDS)
def test_every_arrow_ends_at_the_first_who_stood_in_its_way_and_has_lived_since(seed):
    series = brawl("arrows", seed)
    order(series, SetLag(5, 1))
    history, checked = [], 0
    for frame in lagged_frames(series, seed, 300):
        match = series.match
        history.append({seat: fighter.at for seat, fighter in match.living()})
        events = series.step(frame)
        for shot in (one for one in events if isinstance(one, Shot)):
            if 0 < (lag := match.lag_of(shot.seat)) <= len(history) and len(match.trail) >= lag:
                seen = [cell for seat, cell in history[-lag].items() if seat != shot.seat]
                line = list(match.arena.ray(shot.origin, shot.direction))
                first = next((cell for cell in line if cell in seen), None)
                is_point_blank = shot.end == shot.origin and shot.end in seen
                assert is_point_blank or shot.end == first or not (first or shot.end in line)
                checked += 1
        for event in events:
            if isinstance(event, Died | Entered):
                for row in history:
                    row.pop(event.seat, None)
    assert checked > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_a_snapshot_from_any_tick_plays_on_alike(seed):
    series = brawl("arrows", seed)
    for frame in lagged_frames(series, seed, 450):
        twin, copied, before = restore(snapshot(series)), series.copy(), checksum(series)
        events = series.step(frame)
        assert (twin.step(frame), checksum(twin)) == (events, checksum(series))
        assert checksum(copied) == before
        if RoundStarted() in events:
            assert series.match.lags == series.match.trail == ()


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_with_the_key_at_0_and_in_paint_a_lag_changes_nothing(mode):
    plain = brawl(mode, 1)
    if mode == "arrows":
        plain.match.rules = with_keys(plain.rules, "players", lag_compensation_seconds=0)
    lagged = plain.copy()
    for frame in lagged_frames(plain, 1, 200):
        picks = tuple(one for one in frame.orders if not isinstance(one, SetLag))
        assert plain.step(Frame(frame.inputs, picks)) == lagged.step(frame)
        assert checksum(plain) == checksum(lagged)


def test_the_rules_of_an_old_replay_have_the_key_at_0():
    assert restore(snapshot(brawl("arrows", 1)), 1).rules.max_lag == 0


@pytest.mark.parametrize("change", [Leave(0), Join(0, "Bot", "hard")])
def test_a_lag_goes_with_its_player_and_the_trail_with_the_last_lag(change):
    series = lagged_brawl()
    assert series.match.trail
    order(series, change)
    assert series.match.lags == series.match.trail == ()


def test_a_team_mate_blocks_where_it_was_seen():
    match = arrows_match(((0, 2), RIGHT), ((6, 2), UP), ((3, 2), UP), teams={"count": 2})
    match.set_lag(0, 3)
    play(match, 2, IDLE, IDLE, UP)
    assert play(match, 1, ACTION) == [Shot(0, (0, 2), RIGHT, (3, 2)), Blocked(2, (3, 1))]


@pytest.mark.parametrize(("way", "hits"), [(RIGHT, 1), (DOWN, 0), (LEFT, 0)])
def test_a_shooter_on_the_cell_where_it_saw_someone_hits_only_the_way_it_came(way, hits):
    match = arrows_match(((2, 2), RIGHT), ((3, 2), UP))
    match.set_lag(0, 3)
    play(match, 1, RIGHT, UP)
    events = play(match, 1, way | SECOND | ACTION)
    assert sum(isinstance(event, Hit) for event in events) == hits


def test_a_screen_has_ones_own_fighter_ahead_and_the_rest_as_confirmed():
    match = arrows_match(((0, 2), RIGHT), ((6, 2), UP), ((3, 2), UP))
    play(match, 1, IDLE, UP)
    predicted = match.copy()
    play(predicted, 5, RIGHT | ACTION, UP)
    view = match.seen_by(0, predicted)
    assert [(one.at, one.lives) for _, one in view.living()] == [
        ((2, 2), 3),
        ((6, 1), 3),
        ((3, 2), 3),
    ]
    assert view.fighters[1].next_step - view.tick == match.fighters[1].next_step - match.tick


@pytest.mark.parametrize(
    "fields",
    [
        {"lags": ()},
        {"lags": (3,)},
        {"lags": (0,) * 8},
        {"lags": (7,) * 8},
        {"trail": ((None,) * 8,) * 7},
        {"trail": ((None,) * 7,)},
        {"trail": (((99, 99), *[None] * 7),)},
        {"trail": ((*[None] * 7, (0, 0)),)},
    ],
)
def test_a_snapshot_with_an_impossible_lag_or_trail_is_refused(fields):
    series = lagged_brawl()
    series.match = replace(series.match, **fields)
    with pytest.raises(SnapshotError):
        restore(snapshot(series))
