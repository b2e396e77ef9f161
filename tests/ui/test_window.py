import inspect
import re
import signal
import sys
import time
from pathlib import Path
from threading import Timer

import arcade
import pyglet

from desk import Desk
from game.files.settings import load_settings
from game.ui.app.window import GameWindow

CLOSED_IN_PLAY = """
import sys, game.ui, arcade, pyglet
from game.cli import main
from game.ui.arrows.play import ArrowsScreen
ArrowsScreen.back = lambda screen: screen.window.dispatch_event("on_close")
sys.exit(main())
"""


def attributes_set_in(source):
    targets = re.findall(r"^\s*(self\.\w+(?:, self\.\w+)*)(?::[^=\n]+)? = ", source, re.MULTILINE)
    return {name for target in targets for name in re.findall(r"self\.(\w+)", target)}


def test_the_window_takes_no_attribute_that_pyglet_uses_on_any_system():
    sources = [
        *(Path(pyglet.__file__).parent / "window").rglob("*.py"),
        Path(inspect.getfile(arcade.Window)),
    ]
    theirs = set().union(*(attributes_set_in(path.read_text("utf-8")) for path in sources))
    ours = attributes_set_in(inspect.getsource(GameWindow))
    assert "canvas" in theirs
    assert "ui_canvas" in ours
    assert not ours & theirs


def test_full_screen_is_remembered_and_can_be_played_in(open_game):
    game = open_game()
    game.press("F11")
    time.sleep(1)
    game.wait_for("arrows", pressing=["Return"])
    assert game.picture().size == (1920, 1080)
    game.process.terminate()
    game.process.wait()
    game = open_game()
    game.wait_for("arrows", pressing=["Return"])
    assert game.picture().size == (1920, 1080)
    game.press("alt+Return")
    game.wait_for("paused", pressing=["Escape"])
    assert not load_settings()[0].full_screen


def test_closing_the_window_in_play_ends_the_game_cleanly(open_game):
    game = open_game("play", at="arrows", command=[sys.executable, "-c", CLOSED_IN_PLAY])
    game.press("Escape")
    assert game.process.wait(30) == 0
    assert game.output() == ""


def test_a_stalled_game_is_sent_no_key_past_the_awaited_screen(open_game):
    game = open_game("play", at="arrows")
    game.process.send_signal(signal.SIGSTOP)
    Timer(1, game.process.send_signal, [signal.SIGCONT]).start()
    game.wait_for("paused", pressing=["Escape"])
    assert game.keys_handled() == 1


def test_a_player_sees_only_the_title_in_the_caption(display):
    with Desk(display, variables={"GRIDBRAWL_SCREEN_IDS": ""}) as game:
        game.wait_for("Gridbrawl - Main menu")
