"""Invites between homes, through real NATs, a real UPnP daemon and a real STUN server."""

import time

import pytest

from harness.lab import STUN_SERVERS
from tests.net.lab.playing import PORT, SERVE, code_of, join

LAPSE_SECONDS = 2
# The game, for routers that forget fifteen times as soon as real ones.
HURRIED = """
import sys, game.cli
from game.net.reach import stun
stun.KEEP_ALIVE_SECONDS /= 15
sys.exit(game.cli.main())
"""
TALKER = """
import sys, time
from game.party.guest import JoinRequest
from game.net.reach.codes import read_invite
from game.party.messages import Say
from game.session.guest import GuestSession
code, name, line = sys.argv[1:]
session = GuestSession(read_invite(code), JoinRequest(name), int, ())
def wait_until(is_done):
    while not is_done():
        session.advance(0.02)
        time.sleep(0.02)
wait_until(lambda: session.ready)
session.tell(Say(line))
wait_until(lambda: line in [one.text for one in session.chat])
print("heard back")
session.close()
"""


def test_upnp_lets_in_those_with_the_invite_and_the_mapping_is_removed(lab):
    lab.serve_stun()
    ours, theirs = lab.home(upnp=True), lab.home(ports="random")
    server = lab.play(ours.computer, *SERVE)
    server.wait_for("has opened a port by UPnP")
    assert lab.mapped_ports(ours) == [PORT]

    outsider = join(lab, theirs, ours.public_address)
    outsider.wait_for("open by invite only")
    assert "joined" not in server.output()

    guest = join(lab, theirs, code_of(server, "Invite"))
    guest.wait_for(f"at {ours.public_address}:{PORT} as player 1")
    assert "Reply code" not in guest.output()
    assert server.stop() == 0
    assert lab.mapped_ports(ours) == []
    guest.wait_for("The host has closed the game")


def test_the_internet_sees_no_name_and_no_chat(lab):
    lab.serve_stun()
    ours, theirs = lab.home(upnp=True), lab.home()
    frames = lab.capture()
    title, name, line = "Saturday league", "Wilhelmina", "meet me by the north wall"
    server = lab.play(ours.computer, *SERVE, "--name", title)
    talker = lab.play(theirs.computer, code_of(server, "Invite"), name, line, code=TALKER)
    talker.wait_for("heard back")
    server.wait_for(f"Chat from {name}: {line}")

    # What is sent in the clear does show.
    plain = f"import socket; socket.socket(type=2).sendto(b'plain', ('{ours.public_address}', 9))"
    lab.play(theirs.computer, code=plain)
    server.wait_for(lambda _: b"plain" in b"".join(frames()))
    assert sum(PORT.to_bytes(2) in (frame[34:36], frame[36:38]) for frame in frames()) > 10
    assert [text for text in (title, name, line) if text.encode() in b"".join(frames())] == []


def test_a_reply_code_works_when_pasted_after_a_silent_mapping_would_have_lapsed(lab):
    lab.serve_stun()
    ours, theirs = (lab.home(ports="moved", lapse_seconds=LAPSE_SECONDS) for _ in range(2))
    server = lab.play(ours.computer, *SERVE, code=HURRIED)
    guest = join(lab, theirs, code_of(server, "Invite"), code=HURRIED)
    reply = code_of(guest, "Reply code")
    assert "No router answered by UPnP" in server.output()
    assert STUN_SERVERS[0] in server.output()
    time.sleep(LAPSE_SECONDS + 1)
    for home in ours, theirs:
        lab.forget_lapsed(home)
    assert "Joined" not in guest.output()
    server.type(reply)
    guest.wait_for(f"at {ours.public_address}:")
    server.wait_for("Player 1 joined")


@pytest.mark.parametrize("behind_provider", [False, True])
def test_a_reply_code_works_through_routers_that_track_strays(lab, behind_provider):
    """Behind a provider's NAT the router offers UPnP, but its own address is private."""
    lab.serve_stun()
    ours = lab.home(tracks_strays=True, upnp=behind_provider, behind_provider=behind_provider)
    theirs = lab.home(tracks_strays=True, behind_provider=behind_provider)
    server = lab.play(ours.computer, *SERVE)
    guest = join(lab, theirs, code_of(server, "Invite"))
    assert ("behind another one" in server.output()) == behind_provider
    server.type(code_of(guest, "Reply code"))
    guest.wait_for(f"at {ours.public_address}:{PORT} as player 1")
    assert lab.mapped_ports(ours) == []


def test_a_router_that_picks_random_ports_is_explained_to_its_host_or_its_guest(lab):
    lab.serve_stun()
    good, bad = lab.home(), lab.home(ports="random")
    # Each ends by itself after this long, so an explanation that is slow never comes.
    soon = "--duration", "10"
    server, unlucky = (lab.play(home.computer, *SERVE, *soon) for home in (good, bad))
    guest = join(lab, bad, code_of(server, "Invite"))
    for program in unlucky, guest:
        program.wait_for("Your router picks random ports")
        program.wait_for("What is left")
    assert guest.process.wait(timeout=30) == 1
    assert "Reply code:" not in guest.output()
