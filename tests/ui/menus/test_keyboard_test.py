"""The test of the keyboard, with keyboards that hear more and fewer keys."""

import pytest
from pyglet.window import key

from game.ui.controls.devices import Device
from game.ui.controls.rollover import TRIES
from game.ui.menus.keyboard_test import KeyboardTest
from tests.ui.fake_window import fake_window


@pytest.mark.parametrize(
    ("halves", "most", "verdict"),
    [
        ((), 8, "This keyboard heard everyone at once, in every try."),
        ((0, 1, 3), 6, "This keyboard heard everyone at once, in every try."),
        ((), 6, "This keyboard dropped keys in 4 tries of 4."),
        ((), 0, "Not every try was made, so the keyboard may still drop keys."),
    ],
)
def test_the_verdict_follows_how_many_keys_the_keyboard_reports(halves, most, verdict):
    window = fake_window()
    window.keymap.devices = tuple(map(Device, halves))
    window.screens.push(screen := KeyboardTest(window))
    for step in range(len(TRIES)):
        reported = [window.keymap.position(*slot) for slot in screen.test.asked()][:most]
        for one in reported:
            screen.on_key_press(one, 0)
        screen.on_update(3)
        for one in reported:
            screen.on_key_release(one, 0)
        if screen.test.step == step:
            if most and not step:
                assert screen.verdict()[0].startswith("Missing keys: 7, 4.")
            screen.on_key_press(key.ENTER, 0)
    assert screen.verdict()[0] == verdict
