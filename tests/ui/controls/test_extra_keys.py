"""The third and the fourth set of keys."""

import pytest
from pyglet.window import key

from game.ui.controls.devices import Device
from game.ui.controls.keymap import PLAY_COMMANDS, ClashError, Keymap


def test_an_extra_set_is_silent_until_someone_joins_with_it():
    keymap = Keymap()
    assert [keymap.signal(one, in_a_menu=True) for one in (key.C, key.J)] == [None, None]
    keymap.devices = (Device(),)
    assert keymap.signal(key.C, in_a_menu=True).device == Device(half=2)
    assert (keymap.signal(key.C), keymap.signal(key.J, in_a_menu=True)) == (None, None)
    keymap.devices = Device(half=0), Device(half=2)
    assert (keymap.signal(key.J).command, keymap.signal(key._7)) == ("up", None)


@pytest.mark.parametrize(("row", "half"), [("alone", None), ("second", 1)])
def test_an_older_binding_keeps_its_keys_and_the_extra_sets_get_others(row, half):
    keymap = Keymap()
    stored = dict(zip(PLAY_COMMANDS, ("I", "POS_J", "M", "U", "C", "POS_4"), strict=True))
    assert keymap.bind_usable({row: stored}) == []
    keymap.devices = tuple(map(Device, range(4)))
    assert {keymap.signal(one).half for one in (key.I, key.J, key.C, key._4)} == {half}
    for extra, name in ((2, "third"), (3, "fourth")):
        signals = [keymap.signal(keymap.position(name, one)) for one in PLAY_COMMANDS]
        assert [(one.command, one.half) for one in signals] == [(c, extra) for c in PLAY_COMMANDS]


def test_only_the_default_of_an_extra_set_gives_way():
    keymap = Keymap()
    assert keymap.changes_with("first", "up", key.J) == {"first": {"up": "POS_J"}}
    for taken in (key.W, key.Y, key.SPACE):
        with pytest.raises(ClashError):
            keymap.changes_with("third", "action", taken)
    keymap.bind({"third": {"up": "POS_E"}})
    with pytest.raises(ClashError):
        keymap.changes_with("alone", "up", key.E)
