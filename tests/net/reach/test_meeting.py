"""The host's and the guest's logic, with STUN servers in memory."""

from concurrent.futures import Future
from ipaddress import IPv4Address
from itertools import pairwise

import pytest

from game.net.addresses import ServerAddress
from game.net.reach.codes import Invite, Reply, punch_datagram, read_reply
from game.net.reach.guest import WAIT_SECONDS, Dialer
from game.net.reach.host import PUNCH_SECONDS, Inviter
from game.net.reach.stun import StunClient
from game.net.reach.upnp import Mapping

SERVERS = [ServerAddress("198.51.100.1", 3478), ServerAddress("198.51.100.2", 3478)]
HOME, ROUTER = ServerAddress("192.168.1.20"), ServerAddress("203.0.113.7")
FRIEND = ServerAddress("203.0.113.99", 40000)
INVITE = Invite((HOME, ROUTER), bytes(12), needs_reply=True)
NO_ROUTER = Mapping("no_router")


def lookups():
    found = {str(server): Future() for server in SERVERS}
    for server in SERVERS:
        found[str(server)].set_result(server)
    return found


def response(request, seen):
    host = int(IPv4Address(seen.host)) ^ 0x2112A442
    software = b"\x80\x22\x00\x03abc\x00"
    mapped = b"\x00\x20\x00\x08\x00\x01" + (seen.port ^ 0x2112).to_bytes(2) + host.to_bytes(4)
    return b"\x01\x01\x00\x14" + request[4:20] + software + mapped


class Link:
    """Runs one side behind a router. `seen` is None where STUN is blocked."""

    def __init__(self, side, argument, seen, random_ports=False, hops=10):
        self.side, self.argument, self.seen = side, argument, seen
        self.random_ports, self.hops = random_ports, hops
        self.now, self.sent = 0.0, []

    def run(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for data, address, ttl in self.side.update(self.argument, self.now):
                self.sent.append((self.now, address, ttl))
                if address in SERVERS and self.seen and (ttl or 64) >= self.hops:
                    port = self.seen.port + self.random_ports * SERVERS.index(address)
                    answer = response(data, self.seen._replace(port=port))
                    self.side.receive(answer, address, self.now)
        return self.side

    def times(self, address):
        return [at for at, to, _ in self.sent if to == address]

    def ttls(self, address):
        return {ttl for _, to, ttl in self.sent if to == address}

    def longest_silence(self, address):
        return max(b - a for a, b in pairwise([*self.times(address), self.now]))


def host(mapping=NO_ROUTER, seen=ROUTER, **router):
    inviter = Inviter([HOME.host], HOME.port, StunClient(lookups(), 0), 0)
    return Link(inviter, mapping, seen, **router)


def guest(invite=INVITE, seen=FRIEND, look_up=lookups, **router):
    return Link(Dialer(invite, look_up, 0), b"knock", seen, **router)


def test_a_public_machine_asks_nobody():
    inviter = Inviter([HOME.host, ROUTER.host, "fe80::1", "2001:db8::7"], HOME.port, None, 0)
    assert inviter.update(NO_ROUTER, 1) == []
    assert inviter.status.method == "public"
    assert inviter.status.invite.addresses == (HOME, ServerAddress("2001:db8::7"), ROUTER)


def test_a_slow_search_for_a_router_is_not_waited_for_but_still_counts():
    link = host(Mapping("searching"))
    assert str(SERVERS[0]) in link.run(1).status.lines[1]
    first = link.run(2).status
    assert (first.method, first.needs_reply) == ("punch", True)
    link.argument = Mapping("mapped", ROUTER._replace(port=50000))
    later = link.run(1).status
    assert (later.method, later.needs_reply) == ("upnp", False)
    assert later.invite.secret == first.invite.secret


@pytest.mark.parametrize(
    ("router", "cause"), [({"random_ports": True}, "random ports"), ({"seen": None}, "STUN server")]
)
def test_each_side_says_within_seconds_why_punching_cannot_work(router, cause):
    status = host(**router).run(5).status
    assert (status.stage, status.method, status.needs_reply) == ("failed", "none", False)
    assert cause in status.lines[1] and "What is left" in status.lines[2]
    assert HOME in status.invite.addresses
    dialer = guest(**router).run(6)
    assert cause in dialer.failure and not dialer.reply_code


def test_both_sides_keep_their_mappings_while_a_person_pastes():
    hosting, joining = host(), guest()
    hosting.run(300)
    assert read_reply(joining.run(300).reply_code).address == FRIEND
    assert hosting.longest_silence(SERVERS[0]) < 15
    assert joining.longest_silence(ROUTER) < 15
    assert "ten minutes" in joining.run(WAIT_SECONDS - 295).failure


@pytest.mark.parametrize(("hops", "ttl"), [(2, 2), (3, 3), (12, 4)])
def test_the_guest_uses_a_low_ttl_until_it_hears_the_host(hops, ttl):
    link = guest(hops=hops)
    dialer = link.run(5)
    dialer.receive(punch_datagram(b"another invite"), ROUTER, link.now)
    dialer.receive(punch_datagram(INVITE.secret), FRIEND, link.now)
    link.run(2)
    assert link.ttls(ROUTER) == {ttl}
    dialer.receive(punch_datagram(INVITE.secret), ROUTER, link.now)
    link.run(0.1)
    assert link.ttls(ROUTER) == {ttl, None}


def test_a_guest_asks_no_stun_server_for_an_invite_that_needs_no_reply():
    link = guest(Invite((HOME, ROUTER), bytes(12)), look_up=pytest.fail)
    assert "No address in the invite answers" in link.run(6).failure
    assert link.times(HOME) and link.times(ROUTER)


def test_punching_ends_at_an_answer_or_after_a_while():
    link, other = host(), FRIEND._replace(port=40001)
    inviter = link.run(1)
    for address in (FRIEND, other):
        inviter.punch(inviter.check_reply(str(Reply.to(inviter.secret, address))), link.now)
    link.run(1)
    inviter.receive(b"knock", FRIEND, link.now)
    through, silent = link.run(60).status.lines[-2:]
    assert "got through" in through and max(link.times(FRIEND)) < 2.1
    assert "No answer" in silent and max(link.times(other)) < 1.1 + PUNCH_SECONDS


def test_a_reply_to_another_invite_is_refused():
    with pytest.raises(ValueError, match="another invite"):
        host().side.check_reply(str(Reply.to(bytes(12), FRIEND)))


def test_stun_ignores_forged_and_damaged_answers():
    stun = StunClient(lookups(), 0)
    request, server, _ = stun.update(0)[0]
    answer = response(request, ROUTER)
    stun.receive(answer, FRIEND, 0)
    stun.receive(response(request[:8] + bytes(12), ROUTER), server, 0)
    stun.receive(response(request, HOME), server, 0)
    for length in range(len(answer)):
        stun.receive(answer[:length], server, 0)
    assert stun.address is None
    stun.receive(answer, server, 0)
    stun.update(2)
    assert (stun.verdict, stun.address) == ("steady", ROUTER)
