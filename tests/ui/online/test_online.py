"""Online play between real windows, by real key presses."""

import signal
import socket
import sys
import time
from contextlib import closing
from threading import Event, Thread

import pytest
from msgspec.structs import replace

from game.net.addresses import ServerAddress
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.party.party import Party
from game.session.guest import GuestSession
from game.session.transport.loop import run
from game.session.transport.server import Server
from game.sim.arrows.events import Died, Entered
from game.sim.arrows.rules import ArrowsRules
from game.sim.paint.rules import PaintRules
from game.ui.online.waiting import Waiting
from game.ui.paint.result import EndGame
from game.ui.starting.routes import screen_for
from tests.session.test_online import hosted, wait_for

CORRIDOR = """
arena:
  map: ["#####", "#####", "#...#", "#####", "#####"]
players: {lives: 1, shot_cooldown_seconds: 0.1, respawn_seconds: 1}
bots: {count: 1}
"""


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def searching_only(port):
    """The game's command with one usual port, so that a search finds no other test's server."""
    start = f"import game.net.addresses as a; a.PORTS = [{port}]; import game.cli as c; c.main()"
    return sys.executable, "-c", start


@pytest.fixture
def call():
    """Joins from this process, with no window."""
    sessions = []

    def join(port, **request):
        sessions.append(GuestSession(ServerAddress("127.0.0.1", port), JoinRequest(**request), int))
        return sessions[-1]

    yield join
    for session in sessions:
        session.close()


@pytest.fixture
def paint_server():
    server, done = Server(Party([PaintRules()]), ServerSocket(0), password="fox"), Event()
    thread = Thread(target=run, args=([server], done.is_set))
    thread.start()
    server.stop = done.set
    yield server
    done.set()
    thread.join()


def until_seen(watcher, wanted, game, keys):
    deadline = time.perf_counter() + 30
    while not any(map(wanted, watcher.advance(0))):
        assert time.perf_counter() < deadline
        game.press(*keys)


def test_a_newcomer_to_an_empty_server_is_not_shown_the_end_of_another_match(paint_server, call):
    port = paint_server.port.number
    first, second = call(port, password="fox"), call(port, password="fox")
    wait_for(second, lambda: second.ready and not second.series.waiting)
    first.close()
    wait_for(second, lambda: second.series.waiting)
    assert screen_for(second) is EndGame
    second.close()
    newcomer = call(port, password="fox")
    wait_for(newcomer, lambda: newcomer.ready and newcomer.series.waiting)
    assert screen_for(newcomer) is Waiting
    # As in the tick between joining and getting a seat.
    newcomer.party = replace(newcomer.party, skips_vote=True)
    assert screen_for(newcomer) is Waiting


def test_two_windows_shoot_each_other_return_and_play_on(open_game, write_rules, call):
    write_rules("arrows", CORRIDOR)
    port = free_port()
    host = open_game("host", "--port", str(port), at="waiting_for_a_player")
    client = open_game("join", f"127.0.0.1:{port}", at="arrows")
    watcher = call(port, watching=True)
    for shooter, victim in ((client, 0), (host, 1)):
        shooter.focus()
        shooter.wait_for("arrows")
        keys = ["Left", "space", "Right", "space"]
        until_seen(watcher, lambda e, v=victim: isinstance(e, Died) and e.seat == v, shooter, keys)
        until_seen(
            watcher, lambda e, v=victim: isinstance(e, Entered) and e.seat == v, shooter, ["x"]
        )
    assert watcher.series.match.result is None
    host.process.send_signal(signal.SIGTERM)
    client.wait_for("disconnected")


def test_under_settings_the_match_goes_on_and_a_disconnection_shows(open_game, paint_server):
    address = f"127.0.0.1:{paint_server.port.number}"
    games = [
        open_game("join", address, "--password", "fox", at=at)
        for at in ("waiting_for_a_player", "pick_characters")
    ]
    game = games[-1]
    game.wait_for("paused", pressing=["Escape"])
    game.push("settings")
    game.wait_for("settings")
    paint_server.stop()
    game.wait_for("disconnected")


def test_the_menus_find_a_server_and_play_a_whole_match_of_paint(open_game, write_rules):
    write_rules("paint", "round: {time_limit_seconds: 1}")
    command = searching_only(free_port())
    client = open_game(command=command)
    client.push("join_paint")
    client.wait_for("no_server")
    host = open_game(command=command)
    host.push("host_paint")
    host.wait_for("waiting_for_a_player")
    client.focus()
    client.press("Return")
    for player in (client, host):
        player.wait_for("pick_characters")
    deadline = time.perf_counter() + 60
    while picking := [one for one in (client, host) if one.screen().startswith("pick_")]:
        assert time.perf_counter() < deadline
        for player in picking:
            player.focus()
            with player.until_handled():
                player.press("space")
    for player in (host, client):
        player.wait_for("end_game")
    # The result ignores keys until its last moment has been shown.
    deadline = time.perf_counter() + 60
    while client.screen() != "pick_spawn_cells":
        assert time.perf_counter() < deadline
        for player in (host, client):
            if player.screen() == "end_game":
                player.focus()
                with player.until_handled():
                    player.press("Return")
    client.process.terminate()
    host.focus()
    host.wait_for("waiting_for_a_player", pressing=["Return"])


def test_an_address_is_remembered_a_password_asked_for_and_a_full_game_watched(
    open_game, paint_server, call, home
):
    port = paint_server.port.number
    for _ in range(2):
        call(port, password="fox")
    game = open_game("join", f"127.0.0.1:{free_port()}", at="refused_no_answer")
    game.press("Right", "Return")
    game.wait_for("join_by_address")
    game.xdotool("type", f"localhost:{port}")
    game.press("Return")
    game.wait_for("password_needed")
    assert f"localhost:{port}" in (home / "settings.yaml").read_text()
    game.xdotool("type", "dog")
    game.press("Return")
    game.wait_for("wrong_password")
    game.xdotool("type", "foxx")
    game.press("BackSpace", "Return")
    game.wait_for("refused_full")
    game.press("Return")
    game.wait_for("pick_characters")
    assert [one.watching for one in paint_server.party.roster.people()] == [False, False, True]


def test_looking_for_paint_offers_the_game_of_arrows_that_is_running(open_game):
    port = ServerSocket(0)
    with closing(hosted(ArrowsRules(), port, JoinRequest("Ann"), int)):
        game = open_game(command=searching_only(port.number))
        game.push("join_paint")
        game.wait_for("another_game_is_running")
        game.press("Return")
        game.wait_for("arrows")
