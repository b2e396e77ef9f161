"""The keyboard faults that other games have, each shown not to be here."""

import pytest
from pyglet.window import key

from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import DEFAULT_BINDINGS, ClashError, Keymap
from game.ui.paint.game import PAINT_GRACE


class Keys:
    def __init__(self, grace=0):
        self.now = 0
        self.hand = InputBuffer(grace, lambda: self.now)

    def down(self, *symbols):
        for symbol in symbols:
            self.hand.press(Keymap().signal(symbol))

    def up(self, *symbols):
        for symbol in symbols:
            self.hand.release(Keymap().signal(symbol))

    def tap(self, *symbols):
        for symbol in symbols:
            self.down(symbol)
            self.up(symbol)

    def ticks(self, count):
        inputs = []
        for _ in range(count):
            inputs.append(self.hand.sample())
            self.now += 0.05
        return inputs


@pytest.mark.parametrize(("symbol", "held"), [(key.UP, UP), (key.SPACE, ACTION), (key.X, SECOND)])
def test_a_tap_shorter_than_a_tick_counts_once(symbol, held):
    keys = Keys()
    keys.tap(symbol)
    assert keys.ticks(2) == [held, IDLE]


def test_taps_within_one_tick_each_get_a_tick():
    keys = Keys()
    keys.tap(key.UP, key.LEFT, key.LEFT)
    assert keys.ticks(5) == [UP, LEFT, IDLE, LEFT, IDLE]


def test_the_newest_direction_wins_and_the_older_resumes():
    keys = Keys()
    keys.down(key.UP)
    assert keys.ticks(1) == [UP]
    keys.down(key.RIGHT)
    assert keys.ticks(2) == [RIGHT, RIGHT]
    keys.up(key.RIGHT)
    assert keys.ticks(1) == [UP]


def test_a_direction_stays_held_while_either_of_its_keys_is():
    keys = Keys()
    keys.down(key.DOWN, key.S)
    keys.ticks(3)
    keys.up(key.S)
    assert keys.ticks(1) == [DOWN]


def test_no_key_sticks_once_the_window_lets_go():
    keys = Keys()
    keys.down(key.UP, key.SPACE)
    keys.hand.release_all()
    assert keys.ticks(1) == [IDLE]


def test_in_paint_a_direction_waits_for_an_action_that_is_a_moment_late():
    keys = Keys(PAINT_GRACE)
    keys.down(key.A)
    assert keys.ticks(1) == [IDLE]
    keys.down(key.F)
    assert keys.ticks(1) == [LEFT | ACTION]


def test_in_paint_an_action_waits_for_a_direction_that_is_a_moment_late():
    keys = Keys(PAINT_GRACE)
    keys.tap(key.F)
    assert keys.ticks(1) == [ACTION]
    keys.tap(key.A)
    assert keys.ticks(2) == [LEFT | ACTION, IDLE]


def test_in_paint_a_tapped_direction_alone_steps_once_the_moment_has_passed():
    keys = Keys(PAINT_GRACE)
    keys.tap(key.A)
    assert keys.ticks(4) == [IDLE, IDLE, LEFT, IDLE]


def test_in_paint_two_quick_switches_are_two_presses():
    keys = Keys(PAINT_GRACE)
    keys.tap(key.G)
    assert keys.ticks(1) == [SECOND]
    keys.tap(key.G)
    assert keys.ticks(3) == [IDLE, SECOND, IDLE]


def test_a_shared_keyboard_has_halves_and_someone_alone_has_all_of_it():
    signals = [Keymap().signal(symbol) for symbol in (key.F, key.K, key.UP, key.SPACE)]
    assert [signal.player(2) for signal in signals] == [0, 1, 1, None]
    assert [signal.player(1) for signal in signals] == [0, 0, 0, 0]


def test_no_default_key_is_a_modifier():
    names = {name for row in DEFAULT_BINDINGS.values() for name in row.values()}
    assert not [name for name in names if name[1:] in ("SHIFT", "CTRL", "ALT", "COMMAND")]


def test_a_rebound_key_replaces_the_old_one_and_shows_in_captions():
    keymap = Keymap()
    keymap.bind({"first": {"action": "E"}})
    assert keymap.signal(key.F) is None
    assert keymap.signal(key.E)[:3] == ("action", "E", 0)
    assert keymap.caption(0, 2, "action") == "E"


@pytest.mark.parametrize(
    "changes",
    [
        {"first": {"action": "G"}},
        {"first": {"action": "K"}},
        {"alone": {"second": "w"}},
        {"alone": {"action": "ESCAPE"}},
        {"alone": {"action": "LSHIFT"}},
    ],
)
def test_a_clash_is_refused_and_changes_nothing(changes):
    keymap = Keymap()
    with pytest.raises(ClashError):
        keymap.bind(changes)
    assert keymap.bindings == DEFAULT_BINDINGS


def test_the_arrow_keys_steer_menus_however_they_are_bound():
    keymap = Keymap()
    keymap.bind({"alone": {"up": "I", "action": "UP"}, "second": {"up": "I"}})
    assert keymap.signal(key.UP).command == "action"
    assert keymap.signal(key.UP, in_a_menu=True).command == "up"
