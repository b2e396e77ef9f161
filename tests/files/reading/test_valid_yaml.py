"""A valid file means what YAML says, and a wrong map is told its cause."""

import json
from pathlib import Path

import msgspec
import pytest
import yaml
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

from game.files.rules.loading import load_rules
from game.sim.games import RULES
from game.sim.paint.rules import ROSTER, STOCK
from tests.files.rules.test_any_rules import any_keys

CASES = Path(__file__).parent / "cases"
AWKWARD = [*"“”‘’«»：:#'\"\\ \xa0\u3000\u200b-|>{}[],&*!%?~😀", "null", "a", "```", "\\ud83d"]
NAMES = st.lists(st.sampled_from(AWKWARD), max_size=8).map("".join)
COMMENTS = ["#", "#1", "# a: “b”", "#####", "#...#", "# map: |", "#\t'", "####### x #######"]
STYLES = st.fixed_dictionaries(
    {
        "default_style": st.sampled_from([None, None, '"', "'", "|", ">"]),
        "default_flow_style": st.sampled_from([None, True, False]),
        "canonical": st.sampled_from([False, False, False, True]),
        "allow_unicode": st.booleans(),
        "explicit_start": st.booleans(),
        "explicit_end": st.booleans(),
        "sort_keys": st.booleans(),
        "indent": st.sampled_from([2, 4]),
        "width": st.sampled_from([20, 80]),
    }
)


def meaning(data, mode):
    """The rules that this plain data stands for, worked out without the reader."""
    arena = data["arena"]
    if rows := arena.get("map"):
        rows = rows.split() if isinstance(rows, str) else rows
        data = data | {"arena": arena | {"map": rows, "width": len(rows[0]), "height": len(rows)}}
    if mode == "paint":
        stock = msgspec.to_builtins(ROSTER)
        own = {name: stock[STOCK[one["ability"]]] | one for name, one in data["characters"].items()}
        data = data | {"characters": stock | own}
    return msgspec.convert(data, RULES[mode])


def commented(text, chance):
    """With comments wherever one can go without changing what YAML reads."""
    lines, meant = text.split("\n"), yaml.load(text, yaml.CSafeLoader)
    for _ in range(12):
        tried, at, comment = lines.copy(), chance.randrange(len(lines)), chance.choice(COMMENTS)
        if chance.random() < 0.5:
            tried[at] += f" {comment}"
        else:
            tried.insert(at, " " * chance.randrange(6) + comment)
        try:
            lines = tried if yaml.load("\n".join(tried), yaml.CSafeLoader) == meant else lines
        except (yaml.YAMLError, ValueError, KeyError):
            continue
    return "\n".join(lines)


@st.composite
def playable(draw, mode):
    data = draw(any_keys(mode)) | {"mode": mode}
    data["name"] = draw(NAMES | st.just(data["name"]))
    if rows := data["arena"]["map"]:
        rows = ["." * 9, *(row[:9].ljust(9, "#") for row in rows[:9])]
        data["arena"]["map"] = draw(
            st.sampled_from([rows, "\n".join(rows), "\n".join(rows) + "\n"])
        )
    if mode == "arrows":
        players = data["players"]
        players["max_lives"] = max(players["lives"], players["max_lives"])
    assume(not list(meaning(data, mode).flaws()))
    return data


@pytest.mark.parametrize("mode", RULES)
@settings(max_examples=80, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(st.data(), STYLES, st.randoms(use_true_random=True))
def test_any_rules_in_any_style_with_any_comments_read_back_the_same(load, mode, data, style, dice):
    written = data.draw(playable(mode))
    escaped, indent = dice.random() < 0.5, dice.choice([None, 2, "\t"])
    texts = [
        commented(yaml.safe_dump(written, **style), dice),
        json.dumps(written, ensure_ascii=escaped, indent=indent),
        commented(json.dumps(written, ensure_ascii=False, indent=indent), dice),
    ]
    meant = meaning(written, mode)
    for text in texts:
        assert load(text).rules == meant, text


@pytest.mark.parametrize("path", sorted((CASES / "valid").iterdir()), ids=lambda path: path.stem)
def test_a_valid_file_is_read_as_yaml_reads_it_and_gets_no_warning(path):
    data = {"arena": {}} | yaml.safe_load(path.read_text("utf-8"))
    assert load_rules(path) == (meaning(data, "arrows"), [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('name: "a：“b”\xa0 #c"', "a：“b”\xa0 #c"),
        ("name: >-\n  Friday:late", "Friday:late"),
        ("name: 'one\n  two:three'", "one two:three"),
        ('name: "\\ud83c\\udff9"', "🏹"),
        ("name: “Ada”", "Ada"),
    ],
)
def test_a_repair_elsewhere_in_the_file_damages_no_text(load, text, name):
    rules = load(f"{text}\narena:\n\twidth：30").rules
    assert (rules.name, rules.arena.width) == (name, 30)


def test_a_repair_in_a_flow_line_damages_no_quoted_text(load):
    rules = load('{name: "a：“b”, c\xa0", arena：{width: “30”}}').rules
    assert (rules.name, rules.arena.width) == ("a：“b”, c\xa0", 30)


@pytest.mark.parametrize(
    ("name", "line", "advice"),
    [
        ("map-not-indented", 3, ["indented", "floor as . (not as a space) and walls as #"]),
        ("map-with-other-signs", 3, ["'1' ',' '0' '2'", ". for floor, # for a wall"]),
        ("trap-without-mode", 4, ["'^', a trap, which needs `mode: paint`"]),
    ],
)
def test_a_wrong_map_is_told_its_cause_and_its_fix(refusal, name, line, advice):
    (problem,) = refusal((CASES / "advice" / f"{name}.yaml").read_bytes()).problems
    assert problem.line == line
    assert [words for words in advice if words not in problem.cause] == []
