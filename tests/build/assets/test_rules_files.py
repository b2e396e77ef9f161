"""The files that follow from the rules' types are current."""

import shutil
import subprocess

import pytest

from assets.rules_files import files
from project import ROOT


@pytest.mark.parametrize("name", files())
def test_it_is_current(name):
    if (ROOT / ".git").exists() and shutil.which("git"):
        # A clone's own config/ is the player's to edit, and a launch renews the schema in it.
        command = ["git", "-c", "safe.directory=*", "show", f":{name}"]
        kept = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    else:
        kept = (ROOT / name).read_text(encoding="utf-8")
    assert kept == files()[name], "run `python3 build/dev.py rules`, and `git add` what it writes"
