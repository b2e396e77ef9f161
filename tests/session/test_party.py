"""A party through the window's session: closed, then open on loopback."""

from contextlib import ExitStack, closing
from threading import enumerate as threads

import pytest

from game.net.addresses import ServerAddress
from game.net.client import JoinRequest
from game.net.udp import ServerSocket
from game.party.messages import Say
from game.session.online import OnlineSession
from game.sim.arrows.events import Shot
from game.sim.frame import ACTION, IDLE
from game.sim.ticks import TICK_SECONDS
from tests.party.gathering import arrows, paint
from tests.session.test_online import wait_for


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda session: stack.enter_context(closing(session))


def gather(keep, rules=None, keys=lambda: IDLE):
    return keep(OnlineSession.gathering(rules or arrows(), JoinRequest("Ann"), keys))


def join(keep, host, name):
    place = ServerAddress("127.0.0.1", host.server.port.number)
    request = JoinRequest(name, device=name.encode())
    guest = keep(OnlineSession.joining(place, request, lambda: IDLE))
    wait_for(guest, lambda: guest.ready or guest.ending)
    return guest


def names(session):
    return [one.name for one in session.party.members]


def test_a_closed_party_has_no_thread_and_time_passes_only_when_it_is_advanced(keep):
    session = gather(keep)
    assert (session.party.phase, session.pausable, session.is_open) == ("lobby", True, False)
    assert "network" not in [thread.name for thread in threads()]
    before = session.series.tick
    for _ in range(100):
        session.advance(TICK_SECONDS / 2)
    assert session.series.tick - before == 50


def test_in_a_closed_party_a_key_acts_in_the_next_tick(keep):
    held = [IDLE]
    session = gather(keep, arrows(players={"lives": 9, "max_lives": 9}), lambda: held[0])
    session.add_player("Bob", lambda: IDLE)
    session.advance(0.3)
    session.command(lambda party: party.start())
    session.advance(0.5), session.advance(0.51)
    assert (session.seat_by_player, session.series.online) == ((0, 1), False)
    held[0] = ACTION
    events = session.advance(TICK_SECONDS)
    assert [event.seat for event in events if isinstance(event, Shot)] == [0]
    assert session.stats[0].shots == 1


def test_four_play_at_one_machine_and_no_more(keep):
    session = gather(keep)
    for name in "BCD":
        session.add_player(name, lambda: IDLE)
    with pytest.raises(ValueError, match="at most 4"):
        session.add_player("E", lambda: IDLE)
    session.advance(0.5)
    session.remove_player(0)
    session.advance(0.5)
    assert (names(session), session.ending) == (["B", "C", "D"], None)


def test_a_sofa_at_a_guest_shares_a_socket_and_outlasts_the_removal_of_its_first_player(keep):
    host = gather(keep)
    host.open(ServerSocket(0))
    guest = join(keep, host, "Bob")
    guest.add_player("Cy", lambda: IDLE)
    wait_for(host, lambda: names(host) == ["Ann", "Bob", "Cy"])
    assert len({one.address for one in host.server.host.guests.values()}) == 2
    guest.tell(Say("from Cy"), 1)
    wait_for(host, lambda: "from Cy" in [line.text for line in host.chat])
    host.muted.add(host.party.members[2].number)
    assert "from Cy" not in [line.text for line in host.chat]

    host.command(lambda party: party.remove(guest.players[0].number))
    host.command(lambda party: party.set_playlist([paint()]))
    host.command(lambda party: party.start())
    wait_for(guest, lambda: guest.seat_by_player == (None, 1))
    assert (guest.series.rules.mode, guest.ending) == ("paint", None)
    assert "removed" in guest.cause(0)


def test_shutting_sends_guests_away_and_the_party_goes_on(keep):
    host = gather(keep)
    host.open(ServerSocket(0))
    guest = join(keep, host, "Bob")
    host.shut()
    wait_for(guest, lambda: guest.ending == "closed")
    host.advance(0.5)
    assert (names(host), host.pausable, host.party.is_open) == (["Ann"], True, False)
    host.open(ServerSocket(0))
    assert join(keep, host, "Bob").ready
