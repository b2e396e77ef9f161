"""`gridbrawl doctor`, as a process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from distribution.executable import faults
from game import __version__

ROOT = Path(__file__).resolve().parents[2]
# In the smallest window with the largest text, in the made-up language. Also prints the faults of
# layout, and each kind of screen that the tour did not draw.
WITH_MISSED_SCREENS = """
import importlib, pkgutil, sys, game.cli, game.ui
sys.path.append("build")
import layout
from game.ui.doctor import driver
from game.ui.screens.screen import Screen
drawn, faults, drive = [], [], driver.drive
options = layout.parser().parse_args("--window 800x600 --text 150 --language made-up".split())
tour = lambda driver: layout.checked_tour(driver, options, faults)
driver.drive = lambda _tour, *arguments: drawn.extend(drive(tour, *arguments)) or drawn
status = game.cli.main()
for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
    if ".patches" not in module.name:
        importlib.import_module(module.name)
def leaves(kind):
    return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]
print("Layout:", *faults)
print("Missed:", *(kind.__name__ for kind in leaves(Screen) if kind not in drawn))
sys.exit(status)
"""
WITH_A_SCREEN_THAT = """
import sys, game.cli, game.ui
from game.ui.menus.main_menu import MainMenu
MainMenu.on_draw = lambda screen: {}
sys.exit(game.cli.main())
"""


def doctor(*options, display="", code="import sys, game.cli; sys.exit(game.cli.main())"):
    command = [sys.executable, "-c", code, "doctor", *map(str, options)]
    variables = {**os.environ, "DISPLAY": display}
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


def test_it_describes_the_machine_even_with_no_display_and_a_bad_file(home):
    (home / "config").mkdir()
    (home / "config" / "paint.yaml").write_text("arena: {width: 3}")
    ended = doctor()
    assert (ended.returncode, faults(ended.stderr, home)) == (0, "")
    headings = [line.split()[0] for line in ended.stdout.splitlines() if line[0] != " "]
    expected = "Gridbrawl System Folder Rules Cipher UPnP Display OpenGL Sound Pads"
    assert " ".join(headings) == expected
    for fact in (__version__, str(home), "arrows: fine", "arena.width", "PyNaCl 1", "loads"):
        assert fact in ended.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_with_no_display_the_window_check_fails():
    ended = doctor("--window")
    assert (ended.returncode, "Traceback" in ended.stderr) == (1, False)
    assert "FAILED: The game cannot open its window: it needs a display" in ended.stdout


def test_every_screen_has_room_for_its_translated_text_and_no_file_is_left(display, home, tmp_path):
    ended = doctor("--pictures", tmp_path, display=display, code=WITH_MISSED_SCREENS)
    assert (ended.returncode, faults(ended.stderr, home)) == (0, ""), ended.stdout
    assert ended.stdout.splitlines()[-2:] == ["Layout:", "Missed:"]
    assert len(list(tmp_path.glob("*.png"))) == ended.stdout.count(": drawn") > 20
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("does", "cause"), [("screen.window.clear()", "Main menu is blank"), ("1 / 0", "Zero")]
)
def test_a_screen_that_is_blank_or_breaks_fails_it(display, home, does, cause):
    ended = doctor("--window", display=display, code=WITH_A_SCREEN_THAT.format(does))
    assert (ended.returncode, "FAILED" in ended.stdout) == (1, True)
    assert cause in (home / "gridbrawl.log").read_text()
