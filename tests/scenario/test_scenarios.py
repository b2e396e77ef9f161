"""The rules by example: every file under `scenarios/` plays out as it expects."""

from pathlib import Path

import pytest

from game.scenario.runner import load_scenario

FOLDER = Path(__file__).parents[1] / "scenarios"
NAMES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_scenario(name):
    scenario = load_scenario(FOLDER / name)
    assert scenario.script.expect
    assert scenario.failures() == []
