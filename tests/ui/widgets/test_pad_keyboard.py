"""Typing with a pad alone."""

import string

import pytest

from game.files.rules.share_code import PREFIX, share_code
from game.sim.games import RULES
from game.ui.menus.settings import SettingsScreen
from game.ui.sharing import offering
from tests.ui.fake_pads import Hardware, PadSofa, steer_to, type_on


@pytest.fixture
def sofa():
    sofa = PadSofa(Hardware(), Hardware(), name="")
    sofa.screens.push(SettingsScreen(sofa.window))
    steer_to(sofa.screens, sofa.devices[0], "name")
    sofa.devices[0].tap("a")
    assert sofa.screen == "pad_keyboard"
    return sofa


def test_a_name_is_typed_and_put_right(sofa):
    pad = sofa.devices[0]
    type_on(sofa.screens, pad, "Zoëx")
    pad.tap("b", "leftshoulder", "y", "start")
    assert (sofa.screen, sofa.window.settings.name) == ("settings", "Zo ë")


def test_it_has_every_sign_of_ascii(sofa):
    signs = {" "}
    for _ in range(3):
        for _ in range(2):
            signs |= {key.id for key in sofa.screens.top.buttons()}
            sofa.button("shift").push()
        sofa.button("page").push()
    assert signs >= set(string.ascii_letters + string.digits + string.punctuation)


def test_holding_b_deletes_all_and_only_another_press_closes_it(sofa):
    pad = sofa.devices[0]
    pad.tap("a", "a", "a")
    pad.set(b=True)
    sofa.wait(1)
    assert (sofa.screen, sofa.window.settings.name) == ("pad_keyboard", "")
    pad.move("b", False, True)
    assert sofa.screen == "settings"


def test_another_pad_cannot_type_and_pulling_out_the_typists_closes_it(sofa):
    pad, other = sofa.devices
    other.tap("x", "a", "start")
    pad.tap("a")
    sofa.dispatch_event("on_disconnect", pad.pad)
    assert (sofa.screen, sofa.window.settings.name) == ("settings", "q")


def test_a_maps_code_can_be_typed_and_a_typo_put_right(monkeypatch):
    monkeypatch.setattr(offering, "read_clipboard", lambda _window: "")
    sofa = PadSofa(pad := Hardware())
    code = share_code(RULES["arrows"]()).removeprefix(PREFIX).lower()
    pad.tap("y")
    steer_to(sofa.screens, pad, "type_a_code")
    pad.tap("a")
    sofa.screens.top.answer += code[:-8]
    pad.tap("a", "start")
    assert "missing" in sofa.screens.top.text
    pad.tap("a")
    type_on(sofa.screens, pad, code[-8:])
    pad.tap("start")
    assert sofa.button("play")


@pytest.mark.parametrize(("mouse_plays", "screen"), [(False, "settings"), (True, "pad_keyboard")])
def test_a_click_opens_it_for_someone_who_plays_with_the_mouse(sofa, mouse_plays, screen):
    sofa.push("back")
    sofa.window.remember(mouse_plays=mouse_plays)
    box = sofa.button("name").box
    sofa.screens.top.click(box.cx, box.cy)
    assert sofa.screen == screen
