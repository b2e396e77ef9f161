"""Joining by invite, on loopback."""

from contextlib import ExitStack, closing

import pytest

from game.cli.play import chosen_rules
from game.net.addresses import ServerAddress
from game.net.reach.codes import Invite, read_invite
from game.net.udp import PeerSocket, ServerSocket
from game.party.guest import JoinRequest
from game.session.guest import GuestSession
from game.session.host import HostSession
from game.sim.frame import IDLE
from harness.namespaces import wait_until


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("GRIDBRAWL_LOOPBACK", "1")
    request = JoinRequest("Ann", "a password")
    session = HostSession(chosen_rules("arrows", None), request, lambda: IDLE)
    with closing(session):
        session.open(ServerSocket(0)).invite(())
        yield session


@pytest.fixture
def join(host):
    def start(invite):
        guest = GuestSession(invite, JoinRequest("Bo"), lambda: IDLE, ())
        return stack.enter_context(closing(guest))

    with ExitStack() as stack:
        yield start


def run(session, is_done):
    def step():
        session.advance(0.02)
        return is_done()

    wait_until(step, lambda: str(session.party))


def test_an_invite_lets_a_machines_players_in_without_the_password(host, join):
    assert (
        host.hosting.reach.stage == "failed" and "GRIDBRAWL_LOOPBACK" in host.hosting.reach.lines[0]
    )
    guest = join(read_invite(str(host.hosting.reach.invite)))
    run(guest, lambda: guest.ready)
    guest.add_player("Cy", lambda: IDLE)
    run(guest, lambda: len(guest.party.members) == 3)
    host.shut()
    run(guest, lambda: guest.ending)
    assert (guest.ending, host.hosting) == ("closed", None)


def test_a_stopped_invite_stops_working(host, join, monkeypatch):
    monkeypatch.setattr("game.net.reach.guest._NO_ANSWER_SECONDS", 0.3)
    invite, sealed = host.hosting.reach.invite, host.hosting.server.sealed
    run(host, lambda: sealed.invite_secret == invite.secret)
    host.hosting.stop_inviting()
    run(host, lambda: sealed.invite_secret not in (invite.secret, b""))
    guest = join(invite)
    run(guest, lambda: guest.ending)
    assert "out of date" in guest.endpoint.cause()


def test_loopback_only_refuses_an_invite_to_elsewhere(join, monkeypatch):
    sent = []
    monkeypatch.setattr(PeerSocket, "send_to", lambda *arguments: sent.append(arguments))
    guest = join(Invite((ServerAddress("203.0.113.7"),), bytes(12), takes_reply=True))
    run(guest, lambda: guest.ending)
    assert "GRIDBRAWL_LOOPBACK" in guest.endpoint.cause() and not sent
