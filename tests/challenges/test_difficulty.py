"""The bots that rate the challenges, the order that follows, and the table in the docs."""

import re

import pytest

from assets import challenge_proofs
from game.files.rules.loading import load_rules
from harness.challenges import shipped
from harness.difficulty.table import LESSONS, LEVELS, Rating, in_order, table, try_once
from project import ROOT

PAGE = (ROOT / "docs" / "challenges.md").read_text(encoding="utf-8")
ROOM = """
arena:
  map: |
    .......
    .#####.
    ..{}..#.
    .#####.
    .......
round: {{time_limit_seconds: 60}}
"""
ARCHER = "player: {at: [6, 0]}"
TARGET = "bots: [{at: [4, 2], level: still, lives: 1}]"
TURRETS = "bots: [{at: [0, 0], level: turret, facing: down}, {at: [0, 4], level: still}]"
SIDES = """player: {characters: [knight, archer], spawns: [[6, 0], [5, 0]]},
  rival: {characters: [knight, archer], spawns: [[6, 4], [5, 4]], level: still}"""


def written(tmp_path, text):
    path = tmp_path / "challenge.yaml"
    path.write_text(text, encoding="utf-8")
    return load_rules(path)


@pytest.mark.parametrize(
    ("mode", "keys"),
    [
        ("arrows", f"goal: win, {ARCHER}, {TARGET}"),
        ("arrows", f"goal: reach, cells: [[4, 2], [6, 4]], {ARCHER}"),
        ("arrows", f"goal: crates, count: 1, {ARCHER}"),
        ("arrows", f"goal: collect, count: 2, extra_lives: [[4, 2], [3, 4]], {ARCHER}"),
        ("arrows", f"goal: crossfire, count: 1, player: {{at: [1, 2]}}, {TURRETS}"),
        ("paint", f"goal: paint, count: 12, {SIDES}"),
        ("paint", f"goal: reach, cells: [[4, 2]], {SIDES}"),
        ("paint", f"goal: shape, cells: [[0, 0], [0, 1], [1, 2]], {SIDES}"),
        ("paint", f"goal: kills, count: 1, {SIDES}"),
    ],
    ids=lambda text: text.split(",")[0],
)
def test_the_hard_bot_reaches_each_kind_of_goal(tmp_path, mode, keys):
    room = ROOM.format("x" if mode == "arrows" else ".")
    rules = written(tmp_path, f"mode: {mode}{room}challenge: {{{keys}}}").rules
    assert try_once(rules, "hard", seed=0)


def test_lessons_stay_first_and_the_rest_go_by_wins_and_then_stars():
    def rated(*stars):
        return Rating(None, dict.fromkeys(LEVELS, stars))

    lessons = [rated(0, 0), rated(3, 3), rated(1, 0)]
    rest = [rated(2, 2), rated(1, 1), rated(3, 0), rated(0, 0)]
    assert in_order(lessons + rest[::-1]) == lessons + rest


def test_a_row_has_each_levels_wins_and_the_mean_stars():
    rules = load_rules(shipped()[0]).rules
    rating = Rating(rules, {"easy": [0, 0], "normal": [0, 1], "hard": [2, 3]})
    assert table([rating]).endswith("| 0% | 50% | 100% | 1.0 |")


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_the_docs_list_the_challenges_in_their_order_which_is_that_of_the_wins(mode):
    section = PAGE.split(f"### {mode.title()}\n")[1].split("###")[0]
    rows = re.findall(r"(?m)^\| \d+ \| (.+?) \|.+ (\d+)% \| (\d+)% \| (\d+)% \|", section)
    every = (load_rules(path).rules for path in shipped())
    listed = sorted((rules.challenge.order, rules.name) for rules in every if rules.mode == mode)
    assert [row[0] for row in rows] == [name for _, name in listed]
    wins = [sum(map(int, row[1:])) for row in rows[LESSONS:]]
    assert wins == sorted(wins, reverse=True)


def test_the_example_in_the_docs_can_be_won(tmp_path):
    rules, warnings = written(tmp_path, re.search(r"(?s)```yaml\n(.+?)```", PAGE)[1])
    assert not warnings
    assert try_once(rules, "hard", seed=0)


def test_a_challenge_with_no_solution_is_named_and_gets_no_replay(tmp_path, capsys):
    path = tmp_path / "unsolved.yaml"
    path.write_bytes(shipped()[0].read_bytes())
    assert not challenge_proofs.write_replays([path])
    assert "unsolved.yaml: it has no solution" in capsys.readouterr().err
