"""Ghosts, and the bots that play them and dodge them."""

import pytest

from game.bots import make_bot
from game.bots.controller import with_bots
from game.sim.arrows.events import GhostAimed, GhostReturned, GhostShot, Hit
from game.sim.arrows.fighter import Ghost
from game.sim.arrows.ghosts import WARNING_TICKS
from game.sim.challenge.starting import start_challenge
from game.sim.frame import ACTION, IDLE, Frame, Join, Leave
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from game.sim.series import Series
from game.sim.stats import RoundStats
from tests.sim.staging import OPEN, arrows_match, order, people, play, rules_of


def with_a_ghost(*cells, limits=None, **sections):
    """The first seat's ghost is ready to aim along row 2, from the left."""
    stands = [(cell, UP) for cell in ((0, 2), *cells)]
    match = arrows_match(*stands, round={"ghosts": True, **(limits or {})}, **sections)
    match.fighters[0].lives = 0
    play(match, 21)
    assert match.fighters[0].ghost == Ghost((-1, 2), RIGHT)
    return match


def shoot(match):
    return play(match, 1, ACTION) + play(match, WARNING_TICKS)


def test_a_ghost_walks_all_the_way_round_and_always_faces_inwards():
    match, seen = with_a_ghost((3, 0), (5, 4)), []
    for way in (UP, RIGHT, DOWN, LEFT, UP):
        for _ in range(30):
            play(match, 1, way)
            assert match.is_valid()
            seen.append(match.fighters[0].ghost.at)
    assert len(set(seen)) == 2 * (7 + 5)


def test_a_ghosts_kill_counts_and_its_fighter_is_back_with_one_life_and_a_quiver():
    match, stats = (
        with_a_ghost((3, 2), (5, 4), players={"quiver": 2, "arrow_speed": 4}),
        RoundStats(),
    )
    match.fighters[0].handicap, match.fighters[1].lives = 3, 1
    stats.add(shoot(match))
    assert stats[0] == (1, 1, 1, 0)
    back = match.fighters[0]
    assert (back.lives, back.quiver, back.ghost, back.handicap) == (1, 2, None, 3)


def test_a_ghost_that_kills_the_last_fighters_enemy_as_that_one_dies_does_not_win():
    match = with_a_ghost((3, 2), (3, 0), players={"lives": 1})
    events = play(match, 1, ACTION) + play(match, WARNING_TICKS - 1) + play(match, 1, IDLE, ACTION)
    assert match.result.is_draw
    assert not any(isinstance(event, GhostReturned) for event in events)


def test_a_ghost_with_the_most_kills_does_not_win_at_the_time_limit():
    match = with_a_ghost((3, 0), (5, 4), limits={"time_limit_seconds": 2})
    match.fighters[0].kills, match.fighters[2].kills = 5, 1
    play(match, 20)
    assert match.result.winner == 2


def test_a_ghosts_shot_passes_team_mates_even_with_friendly_fire():
    match = with_a_ghost((4, 2), (2, 2), teams={"count": 2, "friendly_fire": True})
    assert [event.seat for event in shoot(match) if isinstance(event, Hit)] == [1]


def test_the_ring_moves_a_ghost_in_and_takes_its_shot_only_with_its_lane():
    ring = {"shrink_after_seconds": 0.5, "shrink_every_seconds": 1}
    for row, shots in ((2, 1), (0, 0)):
        match = with_a_ghost((3, 1), (4, 3), limits=ring)
        match.fighters[0].ghost = Ghost((-1, row), RIGHT)
        assert sum(isinstance(event, GhostShot) for event in shoot(match)) == shots
        assert match.fighters[0].ghost == Ghost((0, row or 1), RIGHT)


def test_a_ghost_with_lag_hits_where_its_enemy_is_now():
    match = with_a_ghost((3, 2), (5, 4))
    match.set_lag(0, 6)
    play(match, WARNING_TICKS - 1, ACTION)
    assert not any(isinstance(event, Hit) for event in play(match, 5, IDLE, DOWN))


def test_online_ones_own_ghost_is_foreseen_and_its_return_is_not():
    match = with_a_ghost((3, 1), (5, 4), players={"lives": 1})
    play(ahead := match.copy(), 1, UP)
    assert match.seen_by(0, ahead).fighters[0].ghost.at == (-1, 1)
    shoot(ahead)
    assert ahead.fighters[0].lives
    assert not match.seen_by(0, ahead).fighters[0].lives


def test_a_ghost_is_not_out_and_one_that_leaves_takes_its_shot_along():
    match = with_a_ghost((3, 2), (5, 4))
    series = Series(match, [*people(3), *[None] * 5], True, 1, rounds=1)
    assert not match.is_out(0)
    assert GhostAimed(0) in play(series, 1, ACTION)
    order(series, Leave(0), Join(0, "Again"))
    assert not play(series, 30)
    assert match.is_out(0)


def test_a_snapshot_with_a_ghost_off_the_border_or_alive_is_refused():
    inside, alive = with_a_ghost((3, 2), (5, 4)), with_a_ghost((3, 2), (5, 4))
    inside.fighters[0].ghost, alive.fighters[0].lives = Ghost((2, 2), RIGHT), 1
    assert not inside.is_valid()
    assert not alive.is_valid()


def test_waves_and_challenges_have_no_ghosts_and_say_so():
    keys = {"arena": {"map": OPEN}, "round": {"ghosts": True}}
    waves = rules_of("arrows", waves={"first_bots": 1}, **keys)
    cast = {"player": {"at": [0, 0]}, "bots": [{"at": [3, 3]}]}
    challenge = rules_of("arrows", challenge=cast, **keys)
    for series in (Series.new(waves, 1, people(2)), start_challenge(challenge, "A")):
        assert not series.match.has_ghosts
        assert ("round.ghosts",) in [remark.keys for remark in series.rules.remarks()]


@pytest.mark.parametrize("level", ["classic", "easy", "normal", "hard"])
def test_a_bots_ghost_lines_up_and_earns_its_return(level):
    match, bots = (
        with_a_ghost((3, 0), (5, 0), players={"lives": 1}),
        [make_bot("arrows", level, 0, 1)],
    )
    for _ in range(120):
        match.step(with_bots(Frame(bytes(3)), bots, match))
    assert match.fighters[0].kills


@pytest.mark.parametrize(
    ("level", "most"), [("classic", 0), ("easy", 7), ("normal", 4), ("hard", 0)]
)
def test_a_bot_gives_up_a_good_shot_to_leave_a_ghosts_lane(level, most):
    hits = 0
    for seed in range(10):
        match = with_a_ghost((3, 2), (6, 2), players={"lives": 99, "shot_cooldown_seconds": 0})
        match.fighters[1].facing, match.fighters[2].next_shot = RIGHT, 999
        bots = [make_bot("arrows", level, 1, seed)]
        for _ in range(WARNING_TICKS + 1):
            match.step(with_bots(Frame(bytes([ACTION, IDLE, IDLE])), bots, match))
        hits += match.fighters[1].lives < 99
    assert hits <= most
