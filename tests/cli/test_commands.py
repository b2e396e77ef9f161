"""The commands, called in this process."""

import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

import game
from game.cli import main
from game.sim.games import RULES

FILES = {
    "wide.yaml": "arena: {width: 30}",
    "traps.yaml": "arena: {trap_percent: 9}",
    "bad.yaml": "mode: paint\narena: {width: 3}",
    "parts.yaml": "arena: {map: [..#.., ..#.., ..#.., ..#.., ..#..]}",
    "true.yaml": "expect: [{seconds: 0, result: null}]",
    "false.yaml": "expect: [{seconds: 0, result: {winner: 1}}]",
}


class NoWindowError(Exception):
    pass


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command line in a folder of sample files: its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.fixture(autouse=True)
def launch(monkeypatch):
    """Stands in for the window, and notes what each was opened on."""
    opened = []
    launch = SimpleNamespace(run=opened.append, NoWindowError=NoWindowError, opened=opened)
    launch.Play = launch.Host = launch.Join = lambda *start: start
    monkeypatch.setitem(sys.modules, "game.ui", SimpleNamespace(launch=launch))
    return launch


def test_version_and_help(run):
    assert run("--version") == (0, f"gridbrawl {game.__version__}\n", "")
    status, output, _ = run("--help")
    assert status == 0
    assert all(name in output for name in ("play", "init", "check", "scenario"))
    assert f"{{{','.join(RULES)}}}" in run("play --help")[1]


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("", None),
        ("play", ("arrows", None, None)),
        ("play paint --seed 5", ("paint", None, 5)),
        ("play paint --config wide.yaml", ("paint", Path("wide.yaml"), None)),
        ("play --config traps.yaml", ("paint", Path("traps.yaml"), None)),
        ("traps.yaml", ("paint", Path("traps.yaml"), None)),
        ("join", (None, "", "", False)),
        ("join [::1]:9 --name Ada --password x --spectate", (("::1", 9), "Ada", "x", True)),
    ],
)
def test_what_the_window_opens_on(run, launch, line, start):
    assert run(line) == (0, "", "")
    assert launch.opened == [start]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plya", "invalid choice: 'plya'"),
        ("play chess", "invalid choice: 'chess'"),
        ("play --seed x", "--seed"),
        ("check", "FILE"),
        ("host --port 65536", "from 0 to 65535"),
        ("host --config bad.yaml", "bad.yaml, line 2: arena.width"),
        ("server --duration nan", "from 0 to"),
        ("join localhost:0", "from 1 to 65535"),
        ("join --bot clever", "not 'clever'"),
        ("join --duration 5", "need --bot"),
        ("wide.yaml --seed 1", "one file alone"),
        ("scenario true.yaml --at -1", "from 0 to"),
        ("scenario true.yaml --at nan", "from 0 to"),
        ("gone.yaml", "gone.yaml: there is no such file"),
        ("bad.yaml", "bad.yaml, line 2: arena.width"),
        ("play --config bad.yaml", "bad.yaml, line 2: arena.width"),
        ("play arrows --config traps.yaml", "arena.trap_percent: unknown key"),
        ("check bad.yaml --json", "bad.yaml, line 2: arena.width"),
        ("scenario wide.yaml", "arena: unknown key"),
    ],
)
def test_bad_input_gets_a_message_and_no_window(run, launch, line, cause):
    status, output, errors = run(line)
    assert (status, output, launch.opened) == (2, "", [])
    assert cause in errors


def test_host_opens_its_port_before_its_window(run, launch):
    def host_again(start):
        mode, path, seed, port, *who = start
        assert (mode, path, seed, who) == ("paint", Path("traps.yaml"), 3, ["Ada", "x", True])
        launch.run = launch.opened.append
        status, _, errors = run(f"host --port {port.number}")
        assert (status, launch.opened) == (1, [])
        assert f"port {port.number} is in use" in errors

    launch.run = host_again
    assert (
        run("host --config traps.yaml --seed 3 --port 0 --name Ada --password x --internet")[0] == 0
    )
    assert launch.run is not host_again


def test_the_players_bad_file_stops_play_but_not_the_menu(run, launch, home):
    (home / "config").mkdir()
    (home / "config" / "paint.yaml").write_text(FILES["bad.yaml"])
    assert [run(line)[0] for line in ("play paint", "")] == [2, 0]
    assert launch.opened == [None]


def test_with_no_terminal_the_window_shows_a_dropped_files_error(run, launch, monkeypatch):
    with monkeypatch.context() as patch, Path(os.devnull).open("w") as nowhere:
        patch.setattr(sys, "frozen", True, raising=False)
        patch.setattr(sys, "platform", "win32")
        assert (run("bad.yaml")[0], launch.opened) == (2, [])
        patch.setattr(sys, "stderr", nowhere)
        assert (run("bad.yaml")[0], launch.opened) == (2, [("paint", Path("bad.yaml"), None)])


@pytest.mark.parametrize(
    ("trouble", "outcome"),
    [(NoWindowError("No screen."), (1, "", "No screen.\n")), (KeyboardInterrupt(), (130, "", ""))],
)
def test_a_window_that_ends_badly(run, launch, trouble, outcome):
    def fail(start):
        raise trouble

    launch.run = fail
    assert run("play") == outcome


def test_init_prints_the_folder_that_it_filled(run, home):
    assert run("init") == (0, f"{home}\n", "")
    assert {"arrows.yaml", "paint.yaml"} <= {path.name for path in (home / "config").iterdir()}


def test_init_says_what_it_cannot_write(run, home):
    (home / "config").touch()
    status, output, errors = run("init")
    assert (status, output) == (1, "")
    assert f"Cannot write {home / 'config'}" in errors


def test_check_prints_the_full_rules_either_way(run):
    status, output, _ = run("check wide.yaml --json")
    rules = json.loads(output)
    assert (status, rules["mode"], rules["players"]["lives"]) == (0, "arrows", 3)
    sizes = {"width": 30, "height": 13, "obstacle_percent": 15, "map": None}
    assert rules["arena"] == sizes | {"crate_percent": 0, "theme": "meadow"}
    assert yaml.safe_load(run("check wide.yaml")[1]) == rules


def test_a_warning_stays_out_of_the_json(run):
    status, output, errors = run("check parts.yaml --json")
    assert (status, json.loads(output)["arena"]["width"]) == (0, 5)
    assert "2 parts" in errors


def test_a_scenario_passes_or_fails(run):
    assert run("scenario true.yaml") == (0, "true.yaml: 1 of 1 as expected\n", "")
    status, output, errors = run("scenario false.yaml")
    assert (status, output) == (1, "")
    assert 'at 0 s, result: expected {"winner": 1}, but it is null' in errors


def test_at_prints_states_and_checks_nothing(run):
    status, output, _ = run("scenario false.yaml --at 2 0.5 --at 1")
    states = [json.loads(line) for line in output.splitlines()]
    assert (status, [state["seconds"] for state in states]) == (0, [2, 0.5, 1])
    assert list(states[0]) == ["seconds", "map", "players", "extra_lives", "result"]
