"""The same rules, however they are typed, pasted or named."""

import pytest

from game.files.places import config_folder, rules_path
from game.files.problems import FileError
from game.files.rules.folder import default_file, prepare
from game.files.rules.loading import load_rules, player_rules
from game.files.settings import Settings, load_settings, save_settings
from game.sim.paint.rules import ROSTER

PLAIN = """\
mode: paint
name: "Ada's: 1" # a remark
arena:
  map: |
    #...#
    .....
    ..^..
    .....
    #####
round: {time_limit_seconds: 90, wipeout: "same_moment"}
players:
  step_seconds: 0.5 # a remark
"""
RETYPED = {
    "tabs": PLAIN.replace("  ", "\t"),
    "a tab among spaces": PLAIN.replace("    ", "\t"),
    "a tab that is four spaces": PLAIN + "characters:\n  knight:\n\treach: 1\n",
    "tabs after colons": PLAIN.replace("s: 0", "s:\t0").replace(" #", "\t#").replace(" \t", "  "),
    "blank lines that are not": PLAIN.replace("round:", "\t\n\xa0\nround:"),
    "fence": f"```yaml\n{PLAIN}```\n",
    "dashes": f"---\n{PLAIN}---\n",
    "non-breaking": PLAIN.replace(" ", "\xa0").replace("'s:\xa0", "'s: "),
    "curly": PLAIN.replace(' "', " \u201c").replace('"', "\u201d"),
    "ellipsis": PLAIN.replace("#...#", "#\u2026#"),
    "full width": PLAIN.replace("mode: p", "\uff4dode\uff1a\uff50").replace("90", "\uff19\uff10"),
    "zero width": PLAIN.replace("players", "\u200bplayers\u200b"),
    "capitals": PLAIN.upper().replace("ADA'S", "Ada's"),
    "spaces": PLAIN.replace("_", " "),
    "hyphens": PLAIN.replace("_", "-"),
    "banner": PLAIN.replace("round:", "##########\nround:"),
    "merge": PLAIN + "  <<: {step_seconds: 2, respawn_seconds: 10}\n",
    "line separators": PLAIN.replace("\n", "\u2028"),
    "no byte order mark": PLAIN.encode("utf-16-le"),
}


@pytest.mark.parametrize("way", RETYPED)
def test_retyped_rules_are_the_same(load, way):
    assert load(RETYPED[way]) == (load(PLAIN).rules, [])


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        *[(typed, 90) for typed in ("1:30", "0:01:30", "1,5 min", "1m 30s", "090", "90 Seconds")],
        *[(typed, 0.5) for typed in ("0,5", "0,500", "500 ms", "'.5'")],
        ("5 m", 300),
        ("1e3", 1000),
        ("1.125", 1.125),
    ],
)
@pytest.mark.parametrize("form", ["\n  time_limit_seconds: {}", " {{time_limit_seconds: {}}}"])
def test_a_time(load, form, typed, seconds):
    assert load("round:" + form.format(typed)).rules.round.time_limit_seconds == seconds


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[(typed, True) for typed in ("true", "TRUE", "Yes", "on", '"true"', "\u201con\u201d")],
        *[(typed, False) for typed in ("false", "False", "NO", "off", "'no'")],
    ],
)
def test_a_switch(load, typed, value):
    rules, warnings = load(f"teams:\n  count: 2\n  friendly_fire: {typed}")
    assert (rules.teams.friendly_fire, warnings) == (value, [])


@pytest.mark.parametrize("typed", ["maybe", "1", "", "[true]"])
def test_a_switch_takes_nothing_else(refusal, typed):
    (problem,) = refusal(f"teams:\n  friendly_fire: {typed}").problems
    assert (problem.line, problem.key) == (2, "teams.friendly_fire")
    assert "must be true or false" in problem.cause


@pytest.mark.parametrize(
    "typed", ["Run, then hide", '"Run, then hide"', ">\n  Run,\n  then hide\n"]
)
def test_a_description(load, typed):
    rules, warnings = load(f"description: {typed}")
    assert (rules.description, warnings) == ("Run, then hide", [])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("", "Arrows"),
        ("Null", "Arrows"),
        ("'null'", "null"),
        ("'Room #1'", "Room #1"),
        ("A # 1", "A"),
        ("C#", "C#"),
    ],
)
def test_a_name(load, typed, name):
    rules, warnings = load(f"name: {typed}")
    assert (rules.name, warnings) == (name, [])


@pytest.mark.parametrize(
    ("doubtful", "clear", "words"),
    [
        ("arena: {obstacle_percent: 0.2}", "arena: {obstacle_percent: 0.2%}", "write 20 for 20%"),
        ("name: A\n  width 9", "name: A width 9", "takes in the indented line"),
        ("name: Room #1", "name: Room # 1", "#1 starts a comment; put the text in quotes"),
        ("name: “Ada”", "name: '“Ada”'", "keeps its curly quotes"),
        ("name: Room #b", "name: Room # b", "#b starts a comment"),
    ],
)
def test_a_doubt_gets_a_warning(load, doubtful, clear, words):
    rules, (warning,) = load(doubtful)
    assert words in warning
    assert load(clear) == (rules, [])


def test_a_stock_character_in_capitals_is_the_same_character(load):
    assert load("characters: {Knight: {Ability: Slash}}").rules.characters == ROSTER


@pytest.mark.parametrize("text", ["\u201cAda\u201d", "\uff21\uff1a\xa0b", " Room #1 ", "a:b " * 50])
def test_a_settings_text_is_not_tidied(text):
    save_settings(Settings(name=text))
    assert load_settings() == (Settings(name=text), "")


@pytest.mark.parametrize("name", ["arrows.yml", "Arrows.YAML", "arrows.yaml.txt"])
def test_a_first_launch_does_not_hide_the_players_file(name):
    config_folder().mkdir()
    (config_folder() / name).write_text("arena: {width: 30}")
    prepare()
    assert rules_path("arrows").name == name
    assert player_rules("arrows").rules.arena.width == 30


def test_a_file_that_notepad_left_beside_the_real_one_is_pointed_out():
    prepare()
    (config_folder() / "arrows.yaml.txt").write_text("arena: {width: 30}")
    (warning,) = player_rules("arrows").warnings
    assert "arrows.yaml.txt: is not played, because arrows.yaml is" in warning
    assert rules_path("arrows").read_text() == default_file("arrows")


def test_a_missing_file_may_have_gained_an_ending(tmp_path):
    (tmp_path / "maze.yaml.txt").touch()
    with pytest.raises(FileError, match=r"but there is maze\.yaml\.txt"):
        load_rules(tmp_path / "maze.yaml")
