"""The Display page of Settings."""

from tests.ui.fake_window import Sofa


def test_the_keys_change_each_choice_and_the_size_stops_at_its_ends():
    sofa = Sofa("Ann")
    sofa.push("settings", "display")
    sofa.tap("left")
    assert sofa.window.settings.text_size == 100
    for command in (*["right"] * 6, *["down", "right"] * 3):
        sofa.tap(command)
    settings = sofa.window.settings
    assert (settings.text_size, settings.palette) == (150, "colour_blind")
    assert (settings.high_contrast, settings.reduced_motion) == (True, True)
