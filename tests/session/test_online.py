"""Sessions on real threads and sockets: on loopback, and only on ports that the test holds."""

import socket
import sys
import time
from contextlib import ExitStack, closing
from threading import Event as Flag
from threading import current_thread
from unittest.mock import Mock

import pytest

from game.net.addresses import ServerAddress
from game.net.lockstep import client as client_module
from game.net.sealed.host import SealedHost
from game.net.udp import ServerSocket
from game.party.commands import Commands
from game.party.guest import JoinRequest
from game.session.guest import GuestSession
from game.session.host import HostSession
from game.sim.arrows.events import Shot
from game.sim.frame import ACTION, IDLE, PickCharacter
from tests.sim.staging import OPEN, rules_of


def hosted(rules, port, request, keys, seed=None):
    """A game that is open to the network and has no lobby."""
    session = HostSession(rules, request, keys, seed, has_lobby=False)
    session.open(port)
    return session


class Sessions(ExitStack):
    def host(self, mode="arrows", password="", port=None, **sections):
        rules, request = (
            rules_of(mode, arena={"map": OPEN}, **sections),
            JoinRequest("Ann", password),
        )
        session = hosted(rules, port or ServerSocket(0), request, lambda: IDLE, seed=1)
        self.callback(session.close)
        return session, ServerAddress("127.0.0.1", session.hosting.server.port.number)

    def join(self, place, password="", keys=lambda: IDLE, watching=False):
        session = GuestSession(place, JoinRequest("Bob", password, watching), keys)
        self.callback(session.close)
        wait_for(session, lambda: session.ready or session.ending)
        return session

    def socket(self):
        held = self.enter_context(closing(socket.socket(type=socket.SOCK_DGRAM)))
        held.bind(("127.0.0.1", 0))
        return held


@pytest.fixture
def sessions():
    with Sessions() as stack:
        yield stack


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(client_module, "NO_ANSWER", 0.5)


def wait_for(session, condition):
    """Advance as a window does until it holds, and return the events on the way."""
    events, deadline = session.advance(0), time.perf_counter() + 20
    while not condition():
        assert time.perf_counter() < deadline
        time.sleep(0.01)
        events += session.advance(0.01)
    return events


def test_two_play_arrows_and_both_see_a_shot_once(sessions):
    host, place = sessions.host(players={"shot_cooldown_seconds": 60})
    assert host.series.waiting
    presses = []
    guest = sessions.join(place, keys=lambda: ACTION if presses else IDLE)
    presses.append(ACTION)
    assert (host.seats, guest.seats) == ((0,), (1,))
    for session in host, guest:
        events = wait_for(
            session,
            lambda one=session: not one.series.waiting and one.series.match.fighters[1].next_shot,
        )
        tick = session.series.tick
        events += wait_for(session, lambda one=session, tick=tick: one.series.tick > tick + 2)
        assert [event.seat for event in events if isinstance(event, Shot)] == [1]
        assert [session.stats[seat].shots for seat in (0, 1)] == [0, 1]


def test_a_pick_shows_on_both_sides_and_a_third_may_only_watch(sessions):
    host, place = sessions.host("paint")
    guest = sessions.join(place)
    third = sessions.join(place)
    assert (third.ending, third.endpoint.cause()) == ("full", "The game is full. You may watch it.")
    watcher = sessions.join(place, watching=True)
    guest.order(PickCharacter(1, "knight"))
    for session in host, guest, watcher:
        wait_for(session, lambda one=session: one.series.match.teams[1].picks == ["knight"])
    assert watcher.seats == ()
    assert watcher.foreseen(0) is watcher.series.match


def test_the_host_is_first_among_its_bots_and_may_start_a_new_round(sessions):
    host, _ = sessions.host(bots={"online_count": 7})
    assert host.seats == (0,)
    host.command(Commands.new_round)
    wait_for(host, lambda: host.series.rounds == 2)
    assert [bool(seat.bot) for seat in host.series.seats] == [False] + [True] * 7


def test_the_match_goes_on_while_the_window_stands_still_and_leaves_its_copy_alone(sessions):
    host, place = sessions.host()
    shown, tick = host.series, host.series.tick
    guest = sessions.join(place)
    wait_for(guest, lambda: guest.series.tick > tick + 10)
    assert (shown.tick, shown.waiting) == (tick, True)


def test_each_side_hears_when_the_other_quits(sessions):
    host, place = sessions.host()
    first, second = sessions.join(place), sessions.join(place)
    wait_for(host, lambda: len(host.series.seated()) == 3)
    first.close()
    wait_for(host, lambda: host.series.seats[1] is None or host.series.seats[1].silent > 200)
    assert host.series.seats[1] is None
    host.close()
    wait_for(second, lambda: second.ending)
    assert second.endpoint.cause() == "The host has closed the game."


def test_a_password_is_asked_for(sessions):
    _, place = sessions.host(password="key")
    assert sessions.join(place).endpoint.cause().startswith("Wrong password")
    assert sessions.join(place, "key").seats == (1,)


def test_ipv6(sessions):
    port = sessions.enter_context(closing(ServerSocket(0)))
    if len(port.sockets) == 1:
        pytest.skip("this machine has no IPv6")
    sessions.host(port=port)
    assert sessions.join(ServerAddress("::1", port.number)).seats == (1,)


def test_a_name_is_reached_by_whichever_of_its_addresses_answers(sessions, monkeypatch):
    _, place = sessions.host()
    addresses = sessions.socket().getsockname(), tuple(place)
    found = [(socket.AF_INET, socket.SOCK_DGRAM, 0, "", address) for address in addresses]
    monkeypatch.setattr(socket, "getaddrinfo", Mock(return_value=found))
    assert sessions.join(ServerAddress("localhost", place.port)).seats == (1,)


def test_a_silent_address(sessions, impatient):
    place = ServerAddress(*sessions.socket().getsockname())
    session = sessions.join(place)
    assert session.ending == "no_answer"
    assert session.endpoint.cause().startswith(f"{place} is silent.")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a held port that refuses, as on Linux")
def test_an_address_that_refuses(sessions, impatient):
    # Connected elsewhere, it refuses all others, and no other test can take its port.
    held = sessions.socket()
    held.connect(sessions.socket().getsockname())
    assert "refused" in sessions.join(ServerAddress(*held.getsockname())).endpoint.cause()


def test_a_name_that_does_not_resolve(sessions, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", Mock(side_effect=socket.gaierror()))
    session = sessions.join(ServerAddress("localhost"))
    assert session.ending == "no_answer"
    assert session.endpoint.cause() == "The name localhost does not resolve. Check its spelling."


def test_a_look_up_that_hangs_is_given_up_even_if_it_ends_later(sessions, monkeypatch, impatient):
    release = Flag()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: release.wait(20) and [])
    session = sessions.join(ServerAddress("localhost"))
    session.close()
    release.set()
    session.endpoint._lookup.result(20)
    assert "did not resolve in time" in session.endpoint.cause()


def test_a_fault_on_the_network_thread_reaches_the_window(sessions):
    _, place = sessions.host()
    with pytest.raises(ZeroDivisionError):
        wait_for(sessions.join(place, keys=lambda: 1 // 0), lambda: False)


def test_a_new_password_is_applied_on_the_network_thread(sessions, monkeypatch):
    host, place = sessions.host(password="old")
    writers = []

    def record(sealed, name, value):
        writers.extend([current_thread().name] * (name == "password"))
        object.__setattr__(sealed, name, value)

    monkeypatch.setattr(SealedHost, "__setattr__", record)
    assert host.password == "old"
    host.set_password("new")
    assert host.password == "new"
    wait_for(host, lambda: host.hosting.server.sealed.password == "new")
    assert writers == ["network"]
    assert sessions.join(place, "old").ending == "password"
    guest = sessions.join(place, "new")
    assert guest.ready
    assert not hasattr(guest, "set_password")
    host.set_password("")
    wait_for(host, lambda: not host.hosting.server.sealed.password)
    assert sessions.join(place).ready
