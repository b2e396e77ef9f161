"""Opening a file, with shell scripts standing in for the editors."""

import sys

import pytest

from game.files.programs import open_in_editor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a program on an otherwise empty PATH. It notes its arguments and its library path."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)
    monkeypatch.setattr("game.files.programs._SECONDS_TO_FAIL", 60)

    def install(name, status=0):
        program = tmp_path / name
        program.write_text(
            f'#!/bin/sh\nprintf "%s\\n" "$@" $LD_LIBRARY_PATH > "$0.log"\nexit {status}\n'
        )
        program.chmod(0o755)
        return lambda: (tmp_path / f"{name}.log").read_text().splitlines()

    return install


@pytest.mark.parametrize(
    ("system", "program", "options"),
    [("linux", "xdg-open", []), ("darwin", "open", ["-t"]), ("win32", "notepad.exe", [])],
)
def test_each_system_gets_the_path_whole(install, monkeypatch, tmp_path, system, program, options):
    noted, path = install(program), tmp_path / "my rules; $HOME.yaml"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert open_in_editor(path)
    assert noted() == [*options, str(path)]


def test_with_nothing_for_yaml_a_known_editor_is_tried(install, tmp_path):
    install("xdg-open", status=3)
    assert not open_in_editor(tmp_path / "a.yaml")
    install("mousepad")
    assert open_in_editor(tmp_path / "a.yaml")


@pytest.mark.parametrize("own", [[], ["/players/own"]])
def test_the_executables_libraries_do_not_reach_the_editor(install, monkeypatch, tmp_path, own):
    noted = install("xdg-open")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "".join(own))
    assert open_in_editor(tmp_path / "a.yaml")
    assert noted()[1:] == own
