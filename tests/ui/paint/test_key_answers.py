"""Untaken commands, an ability's reach, and the last seconds."""

import pytest

from game.sim.frame import ACTION, SECOND
from game.sim.grid import DOWN
from game.sim.series import Series
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import Signal
from game.ui.paint.drawing.last_seconds import ClockTicked
from game.ui.paint.drawing.stage import PaintStage
from game.ui.paint.drawing.untaken import NotTaken
from harness.scenes import StillSession
from tests.sim.staging import paint_match, people, play, set_up
from tests.ui.recording import cells_with, drawn


class Player:
    """The first seat, with a Knight on [0, 0] and an Archer on [0, 2]."""

    def __init__(self, **sections):
        self.match, self.keys = set_up(paint_match(**sections)), InputBuffer()
        self.stage = PaintStage(StillSession(Series(self.match, people(2), False, 1), (0,)))
        self.heard = []

    def wait(self, ticks):
        for _ in range(ticks):
            play(self.match, 1, self.keys.sample())
            self.stage.update(0.05)
            self.heard += self.stage.follow_play({0: self.keys})

    def hold(self, ticks, *commands, release=True):
        for command in commands:
            self.keys.press(Signal(command, command))
        self.wait(ticks)
        for command in commands if release else ():
            self.keys.release(Signal(command, command))
        self.wait(2)


@pytest.mark.parametrize(
    ("keys", "command"),
    [(["down"], DOWN), (["down", "action"], DOWN | ACTION), (["second"], SECOND)],
)
@pytest.mark.parametrize("ticks", [0, 3])
def test_a_tap_during_a_step_is_crossed_out_for_a_moment(keys, command, ticks):
    player = Player()
    player.hold(1, "right")
    player.hold(ticks, *keys)
    assert player.heard == [NotTaken(0, command)]
    assert cells_with(player.stage, "cross")
    player.wait(12)
    assert not cells_with(player.stage, "cross")


def test_keys_that_are_held_on_or_queued_are_not_crossed_out():
    player = Player()
    player.hold(50, "right")
    player.hold(15, "down")
    assert player.match.teams[0].characters[0].holds == (3, 1)
    queuing = Player(players={"queue_commands": True})
    queuing.hold(1, "right")
    queuing.hold(1, "down")
    assert player.heard == queuing.heard == []


def test_holding_action_shows_the_selected_characters_reach():
    player = Player()
    player.hold(1, "second")
    before = set(cells_with(player.stage, "ability-shoot"))
    player.hold(1, "action", release=False)
    reach = {(0, 0), (0, 1), (0, 3), (0, 4), *((x, 2) for x in range(1, 6))}
    assert set(cells_with(player.stage, "ability-shoot")) - before == reach
    assert cells_with(player.stage, "ability-slash") == []
    player.hold(1, "action")
    assert set(cells_with(player.stage, "ability-shoot")) == before


def test_each_of_the_last_ten_seconds_is_heard_once_and_shown():
    player = Player(round={"time_limit_seconds": 12})
    player.wait(30)
    assert "sticker" not in drawn(player.stage).names()
    player.wait(80)
    assert "7" in drawn(player.stage).texts
    player.wait(140)
    assert player.heard == [ClockTicked(seconds) for seconds in range(10, 0, -1)]
