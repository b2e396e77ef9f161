"""Challenges in the real window."""

import time

import pytest

from game.files.challenges import list_challenges, own_folder, read_challenge
from game.files.progress import Progress
from game.files.replay import read_replay

EDITOR_MENU = 60, 30
CORRIDOR = """\
name: Corridor
arena:
  map: |
    .......
    .......
    .......
    .......
    .......
round: {time_limit_seconds: %d}
challenge:
  goal: reach
  cells: [[2, 2]]
  player: {at: [0, 2]}
  partner: {at: [0, 0]}
  three_stars: {shots: 0}
"""


@pytest.fixture
def corridor(home):
    def write(seconds=60):
        own_folder().mkdir(parents=True, exist_ok=True)
        (path := own_folder() / "corridor.yaml").write_text(CORRIDOR % seconds)
        return path

    return write


def test_stars_are_kept_and_the_best_run_can_be_watched(open_game, corridor):
    path = corridor()
    game = open_game("play", "--config", str(path), at="Challenge")
    game.press("space")
    game.wait_for("Challenge done", pressing=["Right"])
    assert Progress.load().stars(read_challenge(path)) == 2

    game.wait_for("Challenge", pressing=["r"])
    game.wait_for("Challenge done", pressing=["Right"])
    best = Progress.load().best(read_challenge(path))
    assert best.stars == 3
    assert read_replay(best.replay).stretches

    time.sleep(2)
    game.click(730, 538)
    game.wait_for("Replay")
    game.press("Escape")
    game.wait_for("Challenge done")
    game.press("Escape")
    game.wait_for("Challenges")


def test_the_first_try_waits_for_a_key_and_a_retry_does_not(open_game, corridor):
    game = open_game("play", "--config", str(corridor(seconds=1)), at="Challenge")
    time.sleep(2)
    assert game.screen() == "Challenge"
    game.press("Return")
    game.wait_for("Challenge failed")
    game.press("r")
    game.wait_for("Challenge")
    game.wait_for("Challenge failed")


def test_the_list_opens_on_the_first_and_a_locked_one_does_not_start(open_game):
    game = open_game()
    game.press("Escape", "Left", "Left", "Left", "Return")
    game.wait_for("Challenges")
    game.press("Down", "Return")
    assert game.screen() == "Challenges"
    game.press("Up", "Return")
    game.wait_for("Challenge")
    game.press("Escape", "Up", "Return")
    game.wait_for("Challenges")


def test_a_bad_file_is_listed_and_leads_to_its_message(open_game, corridor):
    corridor().write_text("challenge: {goal: nothing}")
    game = open_game()
    game.press("Escape", "Left", "Left", "Left", "Return")
    game.wait_for("Challenges")
    game.press(*["Down"] * 6, *["Right"] * 4, "Return")
    game.wait_for("Cannot use this file")
    game.press("Escape")
    game.wait_for("Challenges")


def test_a_map_becomes_a_challenge_and_is_played(open_game):
    game = open_game()
    game.press("Escape", "Left", "Left", "Up", "Return")
    game.wait_for("Maps and rules")
    game.press("Down", "Down", "Return")
    game.wait_for("Start a map")
    game.press("Return")
    game.wait_for("Editor")
    game.click(*EDITOR_MENU)
    game.wait_for("Map")
    game.press("Right", "Down", "Down", "Return")
    game.wait_for("Make it a challenge")
    game.xdotool("type", "Mine")
    game.press("Down", "Down", "Right", "Down", "Right", "Down", "Right", "Down", "Return")
    game.wait_for("Challenge saved")
    game.press("Return")
    game.wait_for("Challenge")
    [rules] = [file.rules for file in list_challenges() if file.is_own]
    assert (rules.name, rules.challenge.goal) == ("Mine", "paint")
    assert (rules.challenge.rival.level, rules.round.time_limit_seconds) == ("hard", 90)
