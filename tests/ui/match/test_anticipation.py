"""A figure answers a key before the tick, but only with what the rules will allow."""

from unittest.mock import Mock

import pytest

from game.sim.frame import ACTION
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from game.sim.snapshot import checksum
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import Signal
from game.ui.games import GAMES
from game.ui.running.controller import preview
from tests.sim.staging import arrows_match, paint_match, play, set_up


def pose(match, held, figure):
    stage, before = Mock(figures={figure: Mock()}), checksum(match)
    GAMES[match.rules.mode].anticipate(stage, 0, *preview(match, 0, held))
    assert checksum(match) == before
    call = stage.figures[figure].anticipate.call_args
    return call and (*call.args, call.kwargs["steps"], call.kwargs["acts"])


@pytest.mark.parametrize(
    ("held", "shown"),
    [
        (DOWN, (DOWN, True, False)),
        (LEFT, (LEFT, False, False)),
        (RIGHT, (RIGHT, False, False)),
        (ACTION, (UP, False, True)),
    ],
    ids=["open floor", "the border", "another fighter", "a shot"],
)
def test_a_fighter_turns_at_once_and_leans_only_where_it_can_step(held, shown):
    assert pose(arrows_match(((0, 0), UP), ((1, 0), UP)), held, 0) == shown


def test_a_bow_that_is_not_ready_is_not_drawn():
    match = arrows_match(((0, 0), UP), ((1, 0), UP))
    play(match, 1, ACTION)
    assert pose(match, ACTION, 0) == (UP, False, False)


def test_a_character_leans_when_free_and_does_not_turn_in_mid_step():
    match = set_up(paint_match())
    assert pose(match, RIGHT, (0, 0)) == (RIGHT, True, False)
    assert pose(match, RIGHT | ACTION, (0, 0)) == (RIGHT, False, True)
    play(match, 1, RIGHT)
    assert pose(match, DOWN, (0, 0)) == (RIGHT, False, False)


def test_a_tap_is_pending_until_a_tick_has_taken_it():
    buffer, key = InputBuffer(), Signal("left", "key")
    buffer.press(key)
    buffer.release(key)
    assert buffer.pending() == buffer.pending() == buffer.sample() == LEFT
    assert buffer.pending() == 0
