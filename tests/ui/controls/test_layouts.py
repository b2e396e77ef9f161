"""Bindings, captions and shortcuts under other layouts."""

import pytest
from pyglet.window import key

from game.ui.controls.keymap import ClashError, Keymap
from game.ui.controls.shortcuts import shortcut
from game.ui.keyboard import Layout

US = "qwertyuiopasdfghjkl;zxcvbnm,./"


def layout_of(signs):
    labels = dict(zip(map(ord, US), signs, strict=True))
    return Layout(labels, {ord(sign): at for at, sign in labels.items() if sign.isascii()})


AZERTY = layout_of("azertyuiopqsdfghjklmwxcvbn,;:!")
DVORAK = layout_of("',.pyfgcrlaoeuidhtns;qjkxbmwvz")
RUSSIAN = layout_of("йцукенгшщзфывапролджячсмитьбю.")


def keymap_of(layout, changes=None):
    keymap = Keymap()
    keymap.bind(changes or {})
    keymap.use_layout(layout)
    return keymap


@pytest.mark.parametrize(
    ("layout", "caption"), [(AZERTY, "Z Q S D"), (DVORAK, "Comma A O E"), (RUSSIAN, "Ц Ф Ы В")]
)
def test_the_defaults_stay_in_place_and_captions_follow_the_layout(layout, caption):
    keymap = keymap_of(layout)
    assert [keymap.signal(ord(at)).command for at in "wasd"] == ["up", "left", "down", "right"]
    assert keymap.row_caption("first", "move") == caption


def test_a_binding_by_letter_follows_the_letter_and_displaces_a_default():
    keymap = keymap_of(DVORAK, {"alone": {"action": "E"}})
    assert keymap.signal(key.D).command == "action"
    assert keymap.signal(key.H).command == "right"
    assert keymap.row_caption("first", "right") == "D"


def test_a_new_binding_is_stored_by_position_beside_an_old_one():
    changes = keymap_of(DVORAK, {"alone": {"action": "E"}}).changes_with("alone", "second", key.E)
    assert changes == {"alone": {"action": "E", "second": "POS_E"}}
    assert keymap_of(AZERTY, {"alone": {"second": "POS_Q"}}).signal(key.Q).command == "second"


def test_a_new_binding_cannot_take_the_key_of_an_old_one():
    with pytest.raises(ClashError, match=r"^P cannot be both Alone: Action and 2P: Up"):
        keymap_of(DVORAK, {"alone": {"action": "P"}}).changes_with("second", "up", key.R)


def test_binding_the_default_again_stores_nothing():
    assert keymap_of(DVORAK, {"first": {"up": "P"}}).changes_with("first", "up", key.W) == {}


@pytest.mark.parametrize("name", ["NUM_4", "NUM_LEFT"])
def test_a_keypad_binding_is_one_key_whatever_num_lock_was(name):
    keymap = keymap_of(Layout(), {"alone": {"action": name}})
    assert [keymap.signal(at).command for at in (key.NUM_4, key.NUM_6)] == ["action", "right"]


@pytest.mark.parametrize("name", ["", "nonsense", "user_key(0)", "POS_", "symbol_string"])
def test_a_name_of_no_key_leaves_its_command_on_the_default(name):
    assert keymap_of(Layout(), {"alone": {"up": name}}).row_caption("alone", "up") == "Up"


@pytest.mark.parametrize(
    ("layout", "position", "letter"),
    [(RUSSIAN, key.V, "v"), (DVORAK, key.PERIOD, "v"), (DVORAK, key.V, None), (AZERTY, key.Q, "a")],
)
def test_a_shortcut_follows_its_letter_if_the_layout_has_it(layout, position, letter):
    assert shortcut(position, key.MOD_ACCEL, layout) == letter
