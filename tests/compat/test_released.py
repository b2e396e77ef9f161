"""What release e791bb4 offered and stored still works."""

import json
import pkgutil
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import pytest
from game.files.replay import read_replay

import game.ui  # noqa: F401  It sets pyglet up so that importing it needs no display.
from game.cli import main
from game.compat.moved import MODULES, NAMES
from game.files.settings import Settings, load_settings

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_every_function_and_class_can_be_imported_and_called_as_before():
    command = [sys.executable, "-m", "tests.compat.names", "check"]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert checked.stdout.startswith("0 of 944"), checked.stdout + checked.stderr


def test_every_module_and_constant_can_be_imported():
    constants = json.loads((HERE / "constants.json").read_text())
    missing = [
        f"{module}:{name}"
        for module, names in constants.items()
        for name in ["__name__", *names]
        if not hasattr(import_module(module), name)
    ]
    assert missing == []


def test_an_old_name_is_the_new_thing_itself():
    scope = {}
    exec("from game.session import stations\nfrom game.net.addresses import *", scope)
    assert scope["stations"] is import_module("game.session.endpoints")
    assert scope["Place"] is scope["ServerAddress"]
    with pytest.raises(ImportError):
        exec("from game.net.addresses import NeverThere")


def test_a_renamed_attribute_is_still_there():
    controller = Mock()
    controller.window.size = 960, 640
    assert (
        pkgutil.resolve_name("game.ui.views.sitting:MatchScreen")(controller).sitting is controller
    )


def test_the_project_uses_no_old_name():
    classes = {
        old
        for names in NAMES.values()
        for old, new in names.items()
        if old != new.split(":")[-1] and old.istitle() and "." not in old
    }
    modules = "|".join(map(re.escape, MODULES))
    old = re.compile(rf"(?:from|import) (?:{modules})\b|import .*\b(?:{'|'.join(classes)})\b")
    files = [path for top in ("game", "build", "tests") for path in (ROOT / top).rglob("*.py")]
    users = [
        path for path in files if "compat" not in path.parts and old.search(path.read_text("utf-8"))
    ]
    assert len(files) > 100
    assert users == []


@pytest.mark.parametrize("name", ["online-arrows", "paint"])
def test_a_stored_replay_verifies(name):
    assert main(["replay", str(HERE / "stored" / f"{name}.replay"), "--verify"]) == 0


def test_a_stored_replay_has_no_limit_on_picks_or_idling():
    arrows, paint = (
        read_replay(HERE / "stored" / f"{name}.replay").start.rules
        for name in ("online-arrows", "paint")
    )
    assert arrows.idle_seconds == paint.idle_seconds == paint.round.pick_seconds == 0


def test_stored_settings_open_whole(home):
    shutil.copy(HERE / "stored" / "settings.yaml", home)
    keys = {"alone": {"action": "E"}, "first": {"action": "R", "second": "T"}}
    stored = Settings(1, "Zoë", "example.org:47821", 30, 0, False, True, ("arrows",), keys)
    assert load_settings() == (stored, "")
