"""A user whom the system does not know and who has no HOME, as in a container."""

import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.cli import main
from game.files import places
from game.files.log import log_error
from game.files.settings import Settings, load_settings, save_settings
from game.net.udp import ServerSocket
from game.session.recorder import Recorder, Unrecorded
from tests.session.test_replays import OLD, endless
from tests.sim.staging import mashed_frames

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows knows every user")


@pytest.fixture(autouse=True)
def no_home(home, monkeypatch, tmp_path):
    for name in ("GRIDBRAWL_HOME", "HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gridbrawl"))
    monkeypatch.chdir(tmp_path)
    yield
    assert not list(tmp_path.iterdir())


def test_a_server_runs_on_the_defaults_and_says_once_that_nothing_is_recorded(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["server", "--port=0", "--duration=0"]) == 0
    log = capsys.readouterr().err
    assert "Hosting Arrows" in log
    assert log.count(f"Nothing is recorded: {places.NO_HOME}") == 1


def test_a_bot_says_so_too(capsys, monkeypatch):
    monkeypatch.setattr("game.net.lockstep.client.NO_ANSWER", 0.05)
    with closing(ServerSocket(0)) as silent:
        assert main(["join", f"127.0.0.1:{silent.number}", "--bot=random"]) == 1
    assert capsys.readouterr().err.count("Nothing is recorded") == 1


@pytest.mark.parametrize(("unattended", "told"), [(True, []), (False, [places.NO_HOME])])
def test_only_a_window_is_told_again_in_a_match(unattended, told):
    series, troubles = endless(), []
    with closing(Recorder(unattended=unattended)) as recorder:
        for frame in mashed_frames(series, 1, 5):
            series.step(frame)
            troubles += recorder.note(series, frame)
    assert troubles == list(map(Unrecorded, told))


@pytest.mark.parametrize(
    "line",
    [
        ["check", ROOT / "config" / "maze.yaml"],
        ["scenario", ROOT / "tests" / "scenarios" / "paint-fall.yaml"],
        ["replay", OLD, "--verify"],
        ["simulate", "--rounds=1", "--jobs=1"],
    ],
)
def test_commands_that_store_nothing_work(line):
    assert main(list(map(str, line))) == 0


def test_init_and_doctor_name_the_cause(capsys, monkeypatch):
    assert main(["init"]) == 1
    assert places.NO_HOME in capsys.readouterr().err
    monkeypatch.setattr("game.ui.doctor.devices.DEVICES", {})
    assert main(["doctor"]) == 0
    assert places.NO_HOME in capsys.readouterr().out


def test_settings_are_the_defaults_and_the_log_goes_to_the_temp_folder(home, monkeypatch):
    assert load_settings() == (Settings(), "")
    with pytest.raises(OSError):
        save_settings(Settings(name="Ada"))
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert log_error(ValueError()) == home / "gridbrawl.log"
