"""A game that the product has never heard of works everywhere once it has its table rows."""

import json
import sys
from contextlib import closing

import pytest
from PIL import Image

from desk import Desk
from game.cli import main
from game.files.problems import FileError
from game.files.replays.replay import read_replay
from game.files.replays.store import replays
from game.files.rules.loading import load_rules, player_rules
from game.files.rules.writer import changes_text
from game.net.addresses import ServerAddress
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.scenario.runner import load_scenario
from game.session.guest import GuestSession
from game.session.local import LocalSession, local_seats
from game.session.playback import play_through
from game.session.recorder import Recorder
from game.sim.frame import IDLE
from game.sim.games import GAMES, RULES, SCRIPTS, Match, Rules, new_match
from game.sim.series import RoundEnded, Series
from game.sim.snapshot import SnapshotError, restore, snapshot
from game.sim.ticks import TICK_SECONDS
from game.simulate.trial import Trial
from tests.session.test_online import hosted, wait_for
from tests.third_game.match import Crashed, Rode, TrailsMatch
from tests.third_game.rules import TrailsRules


@pytest.fixture
def run(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


@pytest.fixture
def file_with(tmp_path):
    def write(text):
        (path := tmp_path / "mine.yaml").write_text(text)
        return path

    return write


def local_series():
    return Series.new(TrailsRules(), 1, local_seats(TrailsRules(), ["Ann"]))


def play_locally(recorder=None):
    with closing(LocalSession(local_series(), [lambda: IDLE], recorder)) as session:
        events = [event for _ in range(700) for event in session.advance(TICK_SECONDS)]
    return session.series, events


def hosting():
    session = hosted(TrailsRules(), ServerSocket(0), JoinRequest("Ann"), lambda: IDLE, seed=1)
    return closing(session)


@pytest.mark.parametrize("mode", ["arrows", "paint", "trails"])
def test_every_game_fits_the_protocols(mode):
    rules = RULES[mode]()
    assert isinstance(rules, Rules)
    assert isinstance(new_match(rules, 1, []), Match)
    assert not isinstance(rules, Match)


def test_it_is_played_locally_with_the_three_bots_of_its_own_rules():
    series, events = play_locally()
    assert [seat.bot for _, seat in series.seated()] == ["", "normal", "normal", "normal"]
    assert {event.seat for event in events if isinstance(event, Rode)} >= {1, 2, 3}
    assert sum(isinstance(event, Crashed) for event in events) >= 3
    assert series.match.result.ending == "last_standing"


def test_it_is_played_online():
    with hosting() as host:
        place = ServerAddress("127.0.0.1", host.hosting.server.port.number)
        with closing(GuestSession(place, JoinRequest("Bob"), lambda: IDLE)) as guest:
            at_host = []

            def is_in_second_round():
                at_host.extend(host.advance(0))
                return guest.ready and guest.series.rounds > 1

            seen = wait_for(guest, is_in_second_round)
            assert isinstance(guest.series.match, TrailsMatch)
            assert [seat.name for _, seat in guest.series.seated()] == ["Ann", "Bob"]
    ended = next(event for event in seen if isinstance(event, RoundEnded))
    assert ended.result.ending == "last_standing"
    assert ended in at_host


def test_a_bot_of_a_level_that_it_lacks_is_told_which_it_has(run):
    with hosting() as host:
        place = f"127.0.0.1:{host.hosting.server.port.number}"
        hard, classic = (run("join", place, "--bot", level) for level in ("hard", "classic"))
    assert hard[0] == classic[0] == 2
    assert "hosting Trails, which has no hard bot. Use --bot normal or random." in hard[2]
    assert "hosting Paint or Trails, which has no classic bot. Use --bot normal or" in classic[2]


def test_its_replay_plays_to_the_same_end(run):
    series, _ = play_locally(Recorder())
    (path,) = replays()
    assert play_through(read_replay(path))[-1].match == series.match
    assert run("replay", "--verify", path)[0] == 0


def test_its_snapshot_is_read_only_while_it_is_in_the_table(monkeypatch):
    series = local_series()
    assert restore(snapshot(series)) == series
    monkeypatch.delitem(GAMES, "trails")
    with pytest.raises(SnapshotError, match="trails"):
        restore(snapshot(series))


@pytest.mark.parametrize("heading", ["mode: trails\n", ""])
def test_its_rules_file_is_read_and_written(heading, file_with):
    rules = load_rules(file_with(heading + "bots: {rivals: 2}")).rules
    assert len(local_seats(rules, ["Ann"])) == 3
    assert load_rules(file_with(changes_text(rules))).rules == rules


def test_a_map_needs_room_for_its_own_bots(file_with):
    rows = ["...##", *["#####"] * 4]
    with pytest.raises(FileError, match="room for 3, but 4 must stand"):
        load_rules(file_with(f"mode: trails\narena: {{map: {rows}}}"))


def test_a_first_launch_writes_its_file(run, home):
    assert run("init")[0] == 0
    assert "rivals: 3" in (home / "config" / "trails.yaml").read_text()
    assert player_rules("trails").rules == TrailsRules()


def test_messages_list_it(run, file_with):
    assert "must be arrows, paint or trails" in run("check", file_with("mode: chess"))[2]
    assert "{arrows,paint,trails}" in run("play", "--help")[1]


def test_it_has_no_scenarios_without_a_script_type(file_with):
    assert list(SCRIPTS) == ["arrows", "paint"]
    with pytest.raises(FileError, match="must be arrows or paint"):
        load_scenario(file_with("rules: {mode: trails}"))


def test_it_is_simulated(run, tmp_path):
    picture = tmp_path / "heat.png"
    options = "--rounds", 10, "--seed", 1, "--jobs", 1, "--json", "--picture", picture
    status, output, _ = run("simulate", "trails", *options)
    report = json.loads(output)
    assert (status, report["mode"], report["bots"]) == (0, "trails", ["normal"] * 4)
    assert report["endings"] == {"last_standing": 10}
    with Image.open(picture) as image:
        assert image.format == "PNG"


def test_its_steps_and_deaths_are_counted():
    heat = Trial(TrailsRules(), ("normal", "random"), 1, wants_heat=True).play(0).heat
    assert heat.steps.total() > 0
    assert heat.deaths.total() in (1, 2)


def test_simulate_keeps_to_its_seats(run):
    status, _, errors = run("simulate", "trails", "--bots", ",".join(["normal"] * 6))
    assert status == 2
    assert "Trails has at most 5 seats" in errors


def test_it_is_played_and_watched_in_the_window(display):
    command = [sys.executable, "-m", "tests.third_game.ui"]
    with Desk(display, "play", "trails", command=command) as game:
        game.focus()
        game.wait_for("trails_is_over")
        assert game.output() == ""
    assert len(read_replay(replays()[0]).label.players) == 4
    with Desk(display, "replay", str(replays()[0]), command=command) as game:
        game.focus()
        game.wait_for("replay")
        game.wait_for("main_menu", pressing=["Escape"])
        assert game.output() == ""
