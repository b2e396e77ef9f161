"""The package's public interface, and the page that describes it."""

import ast
import os
import re
import subprocess
import sys

import pytest

import game
from project import ROOT

PAGE = (ROOT / "docs/dev/python.md").read_text(encoding="utf-8")
# Each is promised for good: add one with care, and never remove one.
PROMISED = {
    *("load_rules", "FileError", "read_replay", "play_through"),
    *("Series", "Seat", "Frame", "PickCharacter", "PickSpawn", "TICKS_PER_SECOND"),
    *("Direction", "ACTION", "SECOND", "IDLE"),
    *("Bot", "make_bot", "with_bots"),
}


def python(*arguments):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, *arguments]
    child = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=120, check=False
    )
    assert child.returncode == 0, child.stderr
    return child.stdout


def test_exactly_the_promised_names_are_exported():
    assert sorted(game.__all__) == sorted(PROMISED)
    assert set(dir(game)) >= PROMISED
    assert all(hasattr(game, name) for name in PROMISED)
    with pytest.raises(AttributeError, match="no attribute 'Host'"):
        _ = game.Host


def test_the_page_lists_exactly_those():
    first_cells = re.findall(r"(?m)^\| (`.+?`) \|", PAGE)
    assert set(re.findall(r"\w+", " ".join(first_cells))) == PROMISED


def test_importing_the_package_loads_no_library_and_no_export_loads_the_window():
    loaded = "print(sorted({'msgspec', 'pyglet'} & set(sys.modules)))"
    output = python("-c", f"import sys, game; {loaded}; from game import *; {loaded}")
    assert output.splitlines() == ["[]", "['msgspec']"]


def test_the_example_plays_a_match_and_reads_a_replay(tmp_path):
    (example,) = re.findall(r"(?ms)^```python\n(.*?)^```", PAGE)
    script, rules = tmp_path / "example.py", tmp_path / "rules.yaml"
    script.write_text(example, encoding="utf-8")
    rules.write_text("mode: arrows\narena: {obstacle_percent: 0}\n", encoding="utf-8")
    path = ROOT / "tests/session/replays/paint-version-1.replay"
    result, replay = python(script, rules, path).splitlines()
    assert ast.literal_eval(result.removeprefix("Result: "))["winner"] == 1
    assert replay.startswith(f"Replay: paint, {game.read_replay(path).ticks} ticks")
