"""Both games in the real window, by real key presses."""

import time

REPLAYS = 940, 575
CORRIDOR = """
arena:
  map: ["#####", "#####", "#...#", "#####", "#####"]
players: {lives: 1, shot_cooldown_seconds: 0.1}
bots: {count: 1}
round: {result_seconds: 1}
"""
SMALL_ISLAND = """
arena: {width: 5, height: 5, obstacle_percent: 0, trap_percent: 0}
players: {step_seconds: 0.1, edge_wait_seconds: 0}
"""


def test_arrows_goes_from_the_menu_through_a_result_and_back(open_game, write_rules):
    write_rules("arrows", CORRIDOR)
    game = open_game()
    game.press("Return")
    game.wait_for("Result", pressing=["Left", "space", "Right", "space"])
    game.wait_for("Main menu")
    assert game.output() == ""


def test_paint_goes_through_both_picks_to_the_end_game_menu(open_game, write_rules):
    write_rules("paint", SMALL_ISLAND)
    game = open_game()
    game.press("Right", "Return")
    game.wait_for("Pick characters")
    game.wait_for("Pick spawn cells", pressing=["f", "k"])
    game.wait_for("Paint", pressing=["f", "k"])
    # Nothing but 1P's walking off the edge, twice, can end this match within the minute.
    game.wait_for("End Game", pressing=["a"])
    game.wait_for("Pick spawn cells", pressing=["Return"])
    assert game.output() == ""


def test_the_mouse_alone_gets_from_the_menu_into_paint(open_game, write_rules):
    write_rules("paint", SMALL_ISLAND)
    game = open_game()
    game.click(870, 320)
    game.wait_for("Pick characters")
    game.click_until("Pick spawn cells", [(x, 200) for x in (200, 380, 560, 740)])
    game.click_until("Paint", [(x, 390) for x in (470, 560, 640, 720)])


def test_escape_pauses_and_resumes_and_a_pause_stands_still(open_game):
    game = open_game("play", "arrows", "--seed", "1", at="Arrows")
    game.press("Escape")
    game.wait_for("Paused")
    time.sleep(0.5)
    before = game.picture()
    time.sleep(1.2)
    assert game.picture() == before
    game.press("Escape")
    game.wait_for("Arrows")


def test_losing_the_focus_pauses(open_game):
    game = open_game("play", "arrows", at="Arrows")
    open_game()
    game.wait_for("Paused")


def test_a_bad_file_is_explained_and_read_again_once_mended(open_game, write_rules):
    write_rules("arrows", "arena:\n  widht: 30\n")
    game = open_game()
    game.press("Return")
    game.wait_for("Cannot use this file")
    assert "arrows.yaml, line 2: arena.widht" in game.output()
    write_rules("arrows", "arena:\n  width: 30\n")
    game.press("Right", "Return")
    game.wait_for("Arrows")


def test_the_first_launch_writes_the_rules_files(open_game, home):
    game = open_game()
    game.wait_for("Arrows", pressing=["Return"])
    assert {"arrows.yaml", "paint.yaml"} <= {path.name for path in (home / "config").iterdir()}


def test_a_folder_that_cannot_be_written_does_not_stop_play(open_game, tmp_path):
    (tmp_path / "a file").touch()
    game = open_game(variables={"GRIDBRAWL_HOME": str(tmp_path / "a file" / "home")})
    game.press("Return")
    game.wait_for("Arrows")


def test_a_played_match_is_listed_and_can_be_watched(open_game):
    game = open_game("play", "arrows", at="Arrows")
    game.hold(1, "space")
    game.press("Escape", "Up", "Return")
    game.wait_for("Main menu")
    game.click(*REPLAYS)
    game.wait_for("Replays")
    game.press("Return")
    game.wait_for("Replay")
    game.press("Right", "Up", "Left", "Return", "Escape")
    game.wait_for("Replays")
