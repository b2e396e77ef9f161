"""Real key presses, by keycode, under real layouts."""

import os
import subprocess
import sys
import time

import pytest

from desk import Desk, virtual_screen
from game.files.replays.replay import read_replay
from game.files.replays.store import replays
from game.files.settings import load_settings
from game.sim.frame import ACTION, SECOND
from game.sim.grid import DOWN, LEFT, RIGHT, UP

# Keycodes, named for the US layout.
W, A, S, D, E, C, V, I, SEMICOLON, EQUAL = "25 38 39 40 26 54 55 31 47 21".split()  # noqa: E741, SIM905
APOSTROPHE, PERIOD, CTRL, NUM_LOCK, KEYPAD_5 = "48", "60", "37", "77", "84"

UNPATCHED = """
import subprocess, time, pyglet
window = pyglet.window.Window()
subprocess.run(["setxkbmap", "de"])
subprocess.run(["xdotool", "windowfocus", "--sync", str(window._window), "key", "47"])
for _ in range(100):
    window.dispatch_events()
    time.sleep(0.05)
"""


@pytest.fixture
def own_display(display):
    """A layout holds for a whole display, so it must not be the other tests'."""
    with virtual_screen() as name:
        yield name


@pytest.mark.parametrize(
    ("layout", "locale", "select_copy_paste", "typed", "old_binding"),
    [
        ("de", "C", (A, C, V), "wöé", "user_key(30)"),
        ("ru", "C", (A, C, V), "цж=у", "user_key(30)"),
        ("ru", "C.UTF-8", (A, C, V), "цж=у", "user_key(30)"),
        ("us -variant dvorak", "C.UTF-8", (A, I, PERIOD), ",s].", "MINUS"),
    ],
)
def test_a_layout_types_and_plays(
    own_display, home, write_rules, layout, locale, select_copy_paste, typed, old_binding
):
    write_rules("arrows", "players: {lives: 99}")
    (home / "settings.yaml").write_text(
        f'keys: {{alone: {{action: "{old_binding}", second: "NUM_BEGIN"}}}}'
    )
    with Desk(own_display, variables={"LC_ALL": locale}) as game:
        game.focus()
        game.wait_for("main_menu")
        # The first press makes xdotool's keyboard the active one, with the layout that it had.
        game.press(CTRL)
        game.use_layout(*layout.split())
        game.push("settings")
        game.wait_for("settings")
        game.press(W, SEMICOLON, EQUAL, E)
        select, copy, paste = (f"{CTRL}+{code}" for code in select_copy_paste)
        game.press(select, copy, paste, paste, "Escape")
        game.wait_for("main_menu")
        assert load_settings()[0].name == typed * 2

        game.push("arrows_for_1")
        game.wait_for("arrows")
        # The first key may fall in the round's first tick, which is not recorded.
        for code in (D, W, A, S, D, APOSTROPHE):
            with game.until_handled():
                game.hold(0.15, code)
        game.xdotool("keydown", KEYPAD_5, "sleep", "0.15", "key", NUM_LOCK, "keyup", KEYPAD_5)
        time.sleep(0.7)
        assert game.output() == ""
    segments = read_replay(replays()[0]).segments
    inputs = [frame.inputs[0] for segment in segments for frame in segment.frames]
    for expected in (UP, LEFT, DOWN, RIGHT):
        assert expected in inputs
    assert any(held & ACTION for held in inputs)
    assert any(held & SECOND for held in inputs)
    assert inputs[-1] == 0


def test_pyglet_alone_still_raises_on_an_umlaut_in_the_c_locale(own_display):
    variables = os.environ | {"DISPLAY": own_display, "LC_ALL": "C"}
    subprocess.run(["xdotool", "key", CTRL], env=variables, check=True)
    run = subprocess.run([sys.executable, "-c", UNPATCHED], env=variables, capture_output=True)
    assert b"UnicodeDecodeError" in run.stderr
