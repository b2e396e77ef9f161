"""Both games in the real window, by real key presses."""

import time

CORRIDOR = """
arena:
  map: ["#####", "#####", "#...#", "#####", "#####"]
players: {lives: 1, shot_cooldown_seconds: 0.1}
bots: {count: 1}
round: {result_seconds: 3}
"""
SMALL_ISLAND = """
arena: {width: 5, height: 5, obstacle_percent: 0, trap_percent: 0}
players: {step_seconds: 0.1, edge_wait_seconds: 0}
"""


def test_arrows_goes_from_the_menu_through_a_result_and_back(open_game, write_rules):
    write_rules("arrows", CORRIDOR)
    game = open_game()
    game.press("Return")
    game.wait_for("result", pressing=["Left", "space", "Right", "space"])
    game.wait_for("main_menu")
    assert game.output() == ""


def test_paint_goes_through_both_picks_to_the_end_game_menu(open_game, write_rules):
    write_rules("paint", SMALL_ISLAND)
    game = open_game()
    game.press("Right", "Return")
    game.wait_for("pick_characters")
    game.wait_for("pick_spawn_cells", pressing=["f", "k"])
    game.wait_for("paint", pressing=["f", "k"])
    # Nothing but 1P's walking off the edge, twice, can end this match within the minute.
    game.wait_for("end_game", pressing=["a"])
    game.wait_for("pick_spawn_cells", pressing=["Return"])
    assert game.output() == ""


def test_the_mouse_alone_gets_from_the_menu_into_paint(open_game, write_rules):
    write_rules("paint", SMALL_ISLAND)
    game = open_game()
    game.push("paint_for_2")
    game.wait_for("pick_characters")
    game.click_until("pick_spawn_cells", [(x, 200) for x in (200, 380, 560, 740)])
    game.click_until("paint", [(x, 390) for x in (470, 560, 640, 720)])


def test_escape_pauses_and_resumes_and_a_pause_stands_still(open_game):
    game = open_game("play", "arrows", "--seed", "1", at="arrows")
    game.press("Escape")
    game.wait_for("paused")
    time.sleep(0.5)
    before = game.picture()
    time.sleep(1.2)
    assert game.picture() == before
    game.press("Escape")
    game.wait_for("arrows")


def test_losing_the_focus_pauses(open_game):
    game = open_game("play", "arrows", at="arrows")
    open_game()
    game.wait_for("paused")


def test_a_bad_file_is_explained_and_read_again_once_mended(open_game, write_rules):
    write_rules("arrows", "arena:\n  widht: 30\n")
    game = open_game()
    game.press("Return")
    game.wait_for("cannot_use_this_file")
    assert "arrows.yaml, line 2: arena.widht" in game.output()
    write_rules("arrows", "arena:\n  width: 30\n")
    game.press("Right", "Return")
    game.wait_for("arrows")


def test_the_first_launch_writes_the_rules_files(open_game, home):
    game = open_game()
    game.wait_for("arrows", pressing=["Return"])
    assert {"arrows.yaml", "paint.yaml"} <= {path.name for path in (home / "config").iterdir()}


def test_a_folder_that_cannot_be_written_does_not_stop_play(open_game, tmp_path):
    (tmp_path / "a file").touch()
    game = open_game(variables={"GRIDBRAWL_HOME": str(tmp_path / "a file" / "home")})
    game.press("Return")
    game.wait_for("arrows")


def test_a_played_match_is_listed_and_can_be_watched(open_game):
    game = open_game("play", "arrows", at="arrows")
    game.hold(1, "space")
    game.press("Escape", "Up", "Return")
    game.wait_for("main_menu")
    game.push("tools", "replays")
    game.wait_for("replays")
    game.press("Return")
    game.wait_for("replay")
    game.press("Right", "Up", "Left", "Return", "Escape")
    game.wait_for("replays")
