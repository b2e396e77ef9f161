"""The GitHub workflows: valid, sparing with permissions, and in step with build/."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from distribution import signing
from project import ROOT

WORKFLOWS = {
    path: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted((ROOT / ".github" / "workflows").glob("*.yml"))
}
JOBS = {name: job for workflow in WORKFLOWS.values() for name, job in workflow["jobs"].items()}


@pytest.fixture
def actionlint(pytestconfig):
    """The one on the PATH, or else conda-forge's, which is kept in pytest's cache."""
    if found := shutil.which("actionlint"):
        return found
    if sys.platform != "linux":
        pytest.skip("ACTIONLINT DID NOT RUN: it is not installed; CI runs it on Linux")
    prefix = pytestconfig.cache.mkdir("actionlint") / "environment"
    program, reason = prefix / "bin" / "actionlint", "neither it nor micromamba is installed"
    if not program.exists() and shutil.which("micromamba"):
        create = ["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", "actionlint"]
        reason = subprocess.run(create, capture_output=True, text=True).stderr
    if not program.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"ACTIONLINT DID NOT RUN: {reason}")
    return program


def test_actionlint_finds_nothing(actionlint):
    ran = subprocess.run([actionlint, *WORKFLOWS], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout + ran.stderr) == (0, "")


def test_only_a_pushed_tag_that_passed_its_tests_may_write():
    assert all(one["permissions"] == {"contents": "read"} for one in WORKFLOWS.values())
    assert [name for name, job in JOBS.items() if "permissions" in job] == ["publish"]
    assert JOBS["publish"]["if"] == "github.event_name == 'push'"
    assert "test" in JOBS["publish"]["needs"]


def test_one_step_gets_the_secrets_that_signing_reads():
    (step,) = [
        one for job in JOBS.values() for one in job.get("steps", ()) if "secrets" in str(one)
    ]
    names = signing.WINDOWS + signing.MACOS + signing.NOTARY
    assert step["env"] == {name: f"${{{{ secrets.{name} }}}}" for name in names}
