"""The names that build/'s modules had in a release still import."""

import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec

import pytest

from moved import MODULES
from project import BUILD

RELEASED = """
art bad_link bench bench_bots bench_engine bench_figure bench_online bench_package bench_players
bench_scenes bench_server bench_trials bench_tricks bench_window cheap_tricks contents debian desk
dev empty_window environment executable font font_strokes launch licences monkey pictures project
relay release rules_files signing sound sound_effects sound_music sound_synth tasks wine wine_box
wine_desk
"""
IMPORT_ARCADE = {"bench_scenes", "empty_window"}


def test_every_released_module_is_still_there_or_in_the_table():
    at_the_top = {path.stem for path in BUILD.glob("*.py")}
    assert set(RELEASED.split()) - at_the_top == set(MODULES)
    assert [new for new in MODULES.values() if not find_spec(new)] == []


@pytest.mark.parametrize("old", sorted(set(MODULES) - IMPORT_ARCADE))
def test_an_old_name_is_the_moved_module(old):
    assert import_module(old) is import_module(MODULES[old])


def test_dev_and_the_old_names_need_no_installed_package(tmp_path):
    code = f"import sys; sys.path[0] = {str(BUILD)!r}; import tasks, wine; print(wine.__name__)"
    command = [sys.executable, "-E", "-S", "-c", code]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "distribution.wine\n"
