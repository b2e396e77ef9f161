"""When the virtual environment is made, refreshed, or left alone."""

import shutil
import sys

import pytest

from environment import Environment
from project import BuildError


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A real one, made once: that takes seconds."""
    top = tmp_path_factory.mktemp("a clone")
    environment = Environment(top / ".venv", top / "lock.txt")
    environment.lock.write_text("")
    environment.provide([])
    return environment


@pytest.fixture
def environment(made, request):
    made.lock.write_text(f"# {request.node.name}\n")
    return made


@pytest.fixture
def steps(monkeypatch):
    """What would have been done, in place of doing it."""
    done = []
    monkeypatch.setattr(Environment, "_create", lambda self: done.append("create"))
    monkeypatch.setattr(Environment, "_install", lambda self, wanted: done.append(wanted))
    return done


def test_its_programs_find_the_game_from_any_folder(environment, tmp_path):
    script = "import game, sys; sys.exit(5)"
    assert environment.run("python", "-c", script, cwd=tmp_path) == 5


def test_it_installs_only_when_a_task_needs_more(environment, steps):
    for wanted in (["game"], ["game"], ["game", "tests"], ["game", "packer"], ["game", "tests"]):
        environment.provide(wanted)
    assert steps == [["game"], ["game", "tests"], ["game", "packer"]]


def test_a_new_lock_refreshes_every_task(environment, steps):
    environment.provide(["game", "tests"])
    environment.lock.write_text("game==2\n")
    environment.provide(["game"])
    environment.provide(["game", "tests"])
    assert steps == [["game", "tests"], ["game"], ["game", "tests"]]


def test_a_failed_install_is_reported_and_tried_again(environment, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for _ in range(2):
        with pytest.raises(BuildError, match=r"Installing Python packages .* failed"):
            environment.provide(["absent"])


def test_it_is_made_anew_for_another_python(environment, steps, monkeypatch):
    monkeypatch.setattr(sys, "hexversion", sys.hexversion + 0x10000)
    environment.provide([])
    assert steps == ["create"]


def test_it_is_made_anew_when_the_clone_has_moved(environment, steps, tmp_path):
    moved = shutil.copytree(environment.folder, tmp_path / ".venv", symlinks=True)
    Environment(moved, environment.lock).provide([])
    assert steps == ["create"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_to_another_clones_is_refused_and_that_one_is_left_whole(environment, tmp_path):
    (tmp_path / ".venv").symlink_to(environment.folder)
    (kept := environment.folder / "kept").touch()
    with pytest.raises(BuildError, match="Remove the link"):
        Environment(tmp_path / ".venv", environment.lock).provide([])
    assert kept.exists()
