"""The rules of Arrows that a scenario cannot stage, and the events of a tick."""

import pytest

from game.sim.arrows.events import Bumped, Died, Hit, Shot, Stepped
from game.sim.frame import ACTION, IDLE, MISSING
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from tests.sim.staging import arrows_match, play, rules_of

DUEL = ((0, 2), RIGHT), ((3, 2), LEFT)


def just_returned(**players):
    """A duel in which the second fighter fired, stepped, died, and has just come back."""
    waits = {"step_seconds": 10, "shot_cooldown_seconds": 10, "respawn_seconds": 1}
    match = arrows_match(*DUEL, online=True, players=waits | players)
    match.fighters[1].lives = 1
    play(match, 1, IDLE, LEFT | ACTION)
    play(match, 1, ACTION, UP)
    play(match, 20)
    match.fighters[0].next_shot = 0
    match.fighters[0].at, match.fighters[1].at = (0, 2), (3, 2)
    return match


def test_an_offline_game_has_three_classic_bots():
    bots = rules_of("arrows").bots
    assert (bots.count, bots.level) == (3, "classic")


def test_no_wait_and_no_kept_step_carry_over_a_return():
    events = play(just_returned(), 1, IDLE, DOWN | ACTION)
    assert events == [Stepped(1, (3, 2)), Shot(1, (3, 3), DOWN, (3, 5))]


@pytest.mark.parametrize(("ticks", "lives"), [(19, 3), (20, 2)])
def test_a_return_brings_a_whole_shield(ticks, lives):
    match = just_returned(spawn_shield_seconds=1)
    play(match, ticks)
    play(match, 1, ACTION)
    assert match.fighters[1].lives == lives


def test_a_missing_input_starts_nothing():
    match = arrows_match(*DUEL)
    assert play(match, 30, MISSING) == []


def test_a_missing_input_releases_nothing_so_a_held_key_is_no_new_tap():
    match = arrows_match(*DUEL)
    for held in (RIGHT, MISSING, RIGHT):
        play(match, 1, held)
    play(match, 10, IDLE)
    assert match.fighters[0].at == (1, 2)


def test_a_direction_that_does_not_exist_is_none():
    assert play(arrows_match(*DUEL), 1, 5, 7) == []


def test_events_tell_of_a_bump_a_shot_and_a_death():
    match = arrows_match(*DUEL)
    match.fighters[0].lives = 1
    assert play(match, 1, LEFT, ACTION) == [
        Bumped(0, LEFT),
        Shot(1, (3, 2), LEFT, (0, 2)),
        Hit(0, (0, 2), shielded=False, shooters=(1,)),
        Died(0, (0, 2), killers=(1,)),
    ]
