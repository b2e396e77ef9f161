"""Settings, the other menus and a crash, in the real window."""

import sys
import time

from game.files.replays.replay import read_replay
from game.files.replays.store import replays
from game.files.settings import load_settings
from game.sim.frame import ACTION, DIRECTION_BITS

EFFECTS_DOWN, ALONE_ACTION = (415, 285), (399, 415)

FAULTY = """
import sys
from game.cli import main
from game.sim.arrows.match import ArrowsMatch
step = ArrowsMatch.step
ArrowsMatch.step = lambda match, frame: 1 / 0 if match.had_humans else step(match, frame)
sys.exit(main())
"""


def recorded_inputs(game):
    """What the player's keys came to, tick by tick."""
    game.process.terminate()
    game.process.wait()
    segments = read_replay(replays()[0]).segments
    return [frame.inputs[0] for segment in segments for frame in segment.frames]


def test_a_setting_is_saved_at_once_and_a_rebound_key_plays(open_game, write_rules):
    write_rules("arrows", "players: {lives: 99}")
    game = open_game()
    game.push("settings")
    game.wait_for("settings")
    game.xdotool("type", "Wade")
    game.click(*EFFECTS_DOWN)
    game.push("keys")
    game.wait_for("keys")
    game.click(*ALONE_ACTION)
    # X is taken, so the screen goes on waiting for a key.
    game.press("x", "1", "Escape", "Escape")
    game.wait_for("main_menu")
    settings, _ = load_settings()
    assert (settings.name, settings.effects_volume) == ("Wade", 70)
    assert settings.keys == {"alone": {"action": "POS_1"}}

    game.push("arrows_for_1")
    game.wait_for("arrows")
    game.xdotool(
        "keydown", "1", "sleep", "0.5", "keydown", "Shift_L", "keyup", "10", "keyup", "Shift_L"
    )
    time.sleep(1)
    inputs = recorded_inputs(game)
    assert ACTION in inputs
    assert inputs[-1] == 0


def test_the_key_that_starts_a_match_fires_no_shot_and_caps_lock_changes_no_key(open_game):
    game = open_game()
    game.xdotool("keydown", "space")
    game.wait_for("arrows")
    time.sleep(1)
    game.xdotool("keyup", "space")
    game.press("Caps_Lock", "w", "Caps_Lock")
    time.sleep(0.5)
    inputs = recorded_inputs(game)
    assert not any(held & ACTION for held in inputs)
    assert any(held & DIRECTION_BITS for held in inputs)


def test_a_damaged_settings_file_is_set_aside_and_the_game_opens(open_game, home):
    (home / "settings.yaml").write_text("keys: [")
    game = open_game()
    game.push("tools", "how_to_play")
    game.wait_for("how_to_play")
    assert (home / "settings.yaml.damaged-1").read_text() == "keys: ["


def test_a_fault_is_logged_and_told_and_the_menu_still_works(open_game, home):
    game = open_game(command=[sys.executable, "-c", FAULTY])
    game.press("Return")
    game.wait_for("something_broke")
    assert "ZeroDivisionError" in (home / "gridbrawl.log").read_text()
    assert str(home / "gridbrawl.log") in game.output()
    game.wait_for("main_menu", pressing=["Escape"])
    game.push("arrows_for_1")
    game.wait_for("something_broke")


def test_quit_ends_the_game_cleanly(open_game):
    game = open_game()
    game.push("quit")
    assert game.process.wait(30) == 0
    assert game.output() == ""


def test_a_save_keeps_unknown_keys_and_an_edit_made_meanwhile(open_game, home):
    written = "colour: teal\nkeys: {alone: {action: Spacebar, second: Banana}}\n"
    (file := home / "settings.yaml").write_text(written)
    game = open_game()
    file.write_text(f"{written}name: Ada  # me\n")
    game.push("settings")
    game.wait_for("settings")
    game.click(*EFFECTS_DOWN)
    game.press("Escape")
    game.wait_for("main_menu")
    assert file.read_text() == f"{written}name: Ada  # me\neffects_volume: 70\n"
