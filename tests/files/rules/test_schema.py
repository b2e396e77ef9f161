"""The schema takes what the game takes, and flags what it refuses."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from game.cli import main
from game.files.places import shipped
from game.files.rules.schema import rules_schema

EDITOR = Draft7Validator(rules_schema())
ROWS = ["#....", ".....", ".....", ".....", "....."]


def test_it_is_draft_7():
    Draft7Validator.check_schema(EDITOR.schema)
    assert EDITOR.schema["$schema"] == Draft7Validator.META_SCHEMA["$id"]


@pytest.mark.parametrize("path", sorted(shipped("config").glob("*.yaml")), ids=lambda p: p.stem)
def test_it_takes_a_shipped_file_and_what_check_makes_of_it(path, capsys):
    EDITOR.validate(yaml.safe_load(path.read_text()))
    assert main(["check", str(path), "--json"]) == 0
    EDITOR.validate(json.loads(capsys.readouterr().out))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name: 2048",
        "arena: {width: 30}",
        "arena: {trap_percent: 20%}",
        "arena:\nplayers:\ncharacters:",
        "arena:\n  map:",
        f"arena:\n  map: {ROWS}",
        "arena:\n  map: |\n    " + "\n    ".join(ROWS),
        "players: {respawn_seconds: 5 s}\nround: {time_limit_seconds: 2 min}",
        "mode: paint\nround: {time_limit_seconds: '1:30'}",
        "characters: {knight: {reach: 2}, archer: , sniper: {ability: shoot}}",
        "characters: {bomber: {fuse_seconds: 1.5 s}}",
    ],
)
def test_it_takes_what_the_game_takes(text, load):
    load(text)
    EDITOR.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "mode: chess",
        "version: 2",
        "colour: red",
        "arena: {hieght: 20}",
        "arena: {width: 300}",
        "arena: {width: 7.5}",
        "arena: {width: 20%}",
        "arena: {obstacle_percent: 41}",
        "arena: {obstacle_percent: 40.5%}",
        "arena: {obstacle_percent: 5 s}",
        "players: {step_seconds: -1}",
        "mode: arrows\narena: {trap_percent: 4}",
        "mode: paint\nbots: {level: classic}",
        "mode: paint\nround: {time_limit_seconds: 0 s}",
        "players: {lives: 2}\nround: {wipeout: never}",
        "characters: {sniper: {reach: 9}}",
        "characters: {knight: {rech: 2}}",
    ],
)
def test_it_flags_what_the_game_refuses(text, refusal):
    refusal(text)
    assert not EDITOR.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("section", "key", "most"),
    [
        ("players", "step_seconds", 10),
        ("players", "respawn_seconds", 600),
        ("round", "time_limit_seconds", 86400),
    ],
)
def test_a_time_keeps_its_range_however_it_is_written(section, key, most):
    for time in {*range(70), *range(max(most - 70, 0), most + 70), most * 10}:
        minutes, seconds = divmod(time, 60)
        spellings = {f"{time} s": time, f"{time}.5s": time + 0.5, f"{minutes}:{seconds:02}": time}
        for text, value in (spellings | {f"{time + 1} min": (time + 1) * 60}).items():
            assert EDITOR.is_valid({"mode": "arrows", section: {key: text}}) == (value <= most)
