"""macOS denies sends to the local network until the player allows them. The sockets are fakes."""

import errno
import socket
import time
from ipaddress import IPv4Interface
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.cli import main
from game.net import local_network, search, udp
from game.net.addresses import ServerAddress
from game.net.discovery import Found
from game.net.local_network import ANSWER_SECONDS, DENIED, WAITING
from game.net.lockstep import wire
from game.net.lockstep.client import NO_ANSWER, Client
from game.net.search import SEARCH_SECONDS, Search
from game.session.transport import remote
from game.session.transport.remote import RemoteClient

HOST = ServerAddress("192.168.1.20")
FOUND = Found(bytes(8), "arrows", "Den", 1, 8, locked=False)


class Mac:
    """Stands for every socket. A host answers whatever is allowed to reach its network."""

    def __init__(self):
        self.denied, self.answer, self._waiting = ("192.", "10.", "2"), b"junk", False
        self.bind = self.close = Mock()

    def connect(self, address):
        self._peer = address

    def send(self, data):
        self.sendto(data, self._peer)

    def sendto(self, _data, address):
        if address[0].startswith(self.denied):
            raise OSError(errno.EHOSTUNREACH, "No route to host")
        self._waiting |= address[0].startswith("192.")

    def recvfrom(self, _size):
        if not self._waiting:
            raise BlockingIOError
        self._waiting = False
        return self.answer, tuple(HOST)


@pytest.fixture
def mac(monkeypatch):
    fake, networks = Mac(), [IPv4Interface("192.168.1.5/24"), IPv4Interface("10.8.0.2/24")]
    monkeypatch.setattr(local_network, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(search, "interfaces", lambda: networks)
    monkeypatch.setattr(remote, "resolve", lambda place: [(socket.AF_INET, tuple(place))])
    for module in (search, udp):
        monkeypatch.setattr(module, "open_socket", lambda _family: fake)
    return fake


def poll(looking, start, end):
    for tenth in range(int(start * 10), int(end * 10)):
        if (listings := looking.poll(tenth / 10)) is not None:
            return listings
    return None


def test_a_search_goes_on_until_it_is_allowed(mac):
    mac.answer, looking = wire.encode(FOUND), Search("", 0)
    assert poll(looking, 0, 10) is None
    assert looking.is_denied
    mac.denied = ()
    assert poll(looking, 10, 12) == [(HOST, FOUND)]
    assert not looking.is_denied


@pytest.mark.parametrize(("vpn", "default"), [("/32", "10.8.0.2"), ("/24", "192.168.1.5")])
def test_a_vpn_that_is_not_denied_does_not_hide_the_denial(mac, monkeypatch, vpn, default):
    networks = [IPv4Interface(f"10.8.0.2{vpn}"), IPv4Interface("192.168.1.5/24")]
    monkeypatch.setattr(search, "interfaces", lambda: networks)
    monkeypatch.setattr(search, "default_addresses", lambda: [default])
    mac.denied, looking = ("192.",), Search("", 0)
    assert poll(looking, 0, 10) is None and looking.is_denied


def test_a_search_that_stays_denied_ends(mac):
    looking = Search("", 0)
    assert poll(looking, 0, ANSWER_SECONDS + 1) == []
    assert looking.is_denied


@pytest.mark.parametrize(("platform", "denied"), [("linux", ("192.", "10.")), ("darwin", ("10.",))])
def test_a_missing_route_is_no_denial(mac, platform, denied):
    local_network.sys.platform, mac.denied = platform, denied
    looking = Search("", 0)
    assert poll(looking, 0, SEARCH_SECONDS + 0.2) == []
    assert not looking.is_denied


def call(place):
    """The endpoint, and what pumps it for some seconds."""
    now = time.perf_counter()
    endpoint = RemoteClient(Client(b"", now), place)
    endpoint._lookup.result(5)

    def pump(seconds):
        nonlocal now
        for _ in range(int(seconds / 0.05)):
            endpoint.pump(now := now + 0.05)

    return endpoint, pump


@pytest.mark.parametrize("fails_in", ["send", "connect"])
def test_joining_by_address_goes_on_until_it_is_allowed(mac, fails_in):
    if fails_in == "connect":
        mac.connect = lambda address: (mac.sendto(b"", address), Mac.connect(mac, address))
    endpoint, pump = call(HOST)
    pump(10)
    assert (endpoint.client.ending, endpoint.progress) == (None, WAITING)
    mac.denied = ()
    pump(1.1)
    assert (endpoint.client.ending, endpoint.progress) == (None, "")
    pump(NO_ANSWER)
    assert "is silent" in endpoint.cause()


def test_joining_that_stays_denied_names_the_cause(mac):
    endpoint, pump = call(HOST)
    pump(ANSWER_SECONDS + NO_ANSWER)
    assert endpoint.client.ending == "no_answer"
    assert DENIED in endpoint.cause()


def test_a_public_address_needs_no_permission(mac):
    endpoint, pump = call(ServerAddress("2.0.0.1"))
    pump(NO_ANSWER + 0.2)
    assert endpoint.client.ending == "no_answer"
    assert "No route to host" in endpoint.cause()


@pytest.mark.parametrize("place", [[], [str(HOST)]])
def test_a_bot_says_what_it_waits_for_and_why_it_gave_up(mac, monkeypatch, capsys, place):
    monkeypatch.setattr(local_network, "ANSWER_SECONDS", 0.1)
    monkeypatch.setattr("game.net.lockstep.client.NO_ANSWER", 0.3)
    for module in ("game.cli.join", "game.session.transport.loop"):
        monkeypatch.setattr(f"{module}.wait", lambda *_: time.sleep(0.01))
    assert main(["join", *place, "--bot=random"]) == 1
    log = capsys.readouterr().err
    assert (log.count(WAITING), log.count(DENIED)) == (1, 1)
