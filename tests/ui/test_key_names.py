import pytest
from pyglet.window import key

from game.ui.controls.key_names import position_named, stored_name
from game.ui.controls.keymap import Keymap
from game.ui.keyboard import KEYPAD, TYPING_KEYS, Layout

NAMES = {
    key.SPACE: ["Spacebar", "Space bar", "space", " ", "Space key"],
    key.ESCAPE: ["Esc"],
    key.ENTER: ["Return", "enter"],
    key.UP: ["ArrowUp", "Up arrow", "up", "\u2191"],
    key.NUM_5: ["Numpad 5", "KP_5", "Num 5", "keypad5"],
    key.NUM_SUBTRACT: ["Numpad -", "kp_minus"],
    key.PAGEUP: ["PgUp", "Page Up"],
    key.DELETE: ["Del"],
    key.COMMA: [",", "comma", "POS_,"],
    key.MINUS: ["-"],
    key.APOSTROPHE: ["'"],
    key.E: ["e", "KeyE", "pos_e"],
    key._1: ["1", "Digit1"],
    key.W: ["ц", "Ц", "1731"],
    None: ["", "Banana", "MOD_SHIFT", "!", "ж", "12", "POS_", "POS_" * 2000],
}


@pytest.mark.parametrize("position", NAMES)
def test_a_key_goes_by_its_usual_names(position):
    layout = Layout({key.W: "ц"}, {1731: key.W})
    assert [name for name in NAMES[position] if position_named(name, layout) != position] == []


def test_what_the_game_stores_names_the_same_key():
    others = [key.F1, key.TAB, key.NUM_ADD, key.user_key(0xAB), 0x1008FF18]
    for position in [*TYPING_KEYS.values(), *KEYPAD.values(), *others]:
        assert position_named(stored_name(position), Layout()) == position


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Banana", "no key called 'Banana'"),
        ("Esc", "needed by the menus"),
        ("Shift", "system's own shortcuts"),
        ("Up arrow", "cannot be both"),
        ("POS_E", "cannot be both"),
    ],
)
def test_an_unusable_key_is_told_and_costs_only_its_own_binding(name, cause):
    keymap = Keymap()
    (fault,) = keymap.bind_usable({"alone": {"second": "e", "action": name}})
    assert cause in fault
    assert fault.endswith("Alone: Action is on Space.")
    assert keymap.caption(0, 1, "action") == "Space"
    assert [keymap.signal(at).command for at in (key.SPACE, key.E)] == ["action", "second"]
    assert keymap.changes_with("first", "up", key.T)["alone"]["action"] == name


def test_two_keys_may_be_swapped():
    keymap = Keymap()
    assert keymap.bind_usable({"alone": {"action": "x", "second": "Spacebar"}}) == []
    assert keymap.caption(0, 1, "second") == "Space"
