"""Chat, the pause screen, cups and rejoining in a real window, with the other side in here."""

import sys
import time
from contextlib import ExitStack, closing

import pytest

from game.net.addresses import ServerAddress
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.party.messages import WantSeat
from game.session.guest import GuestSession
from game.sim.arrows.rules import ArrowsRules
from game.ui.match.watching import ask_for_seats, watching_note
from tests.session.test_online import hosted, wait_for
from tests.ui.online.test_online import free_port

DUEL = """
arena: {map: ["#####", "#####", "#...#", "#####", "#####"]}
players: {lives: 1, shot_cooldown_seconds: 0.1}
bots: {count: 1}
round: {wins_needed: 2, kill_limit: 1, result_seconds: 1}
"""
CLOSED_BY_ESCAPE = """
import sys, game.cli, game.ui
from game.ui.arrows.play import ArrowsScreen
from game.ui.screens.dialog import Confirm
ArrowsScreen.back = Confirm.back = lambda screen: screen.window.dispatch_event("on_close")
sys.exit(game.cli.main())
"""


@pytest.fixture
def kept():
    with ExitStack() as stack:

        def keep(session):
            stack.enter_context(closing(session))
            wait_for(session, lambda: session.party.members)
            return session

        yield keep


@pytest.fixture
def duel(open_game, write_rules, kept):
    """A window that hosts a cup, and its guest."""
    write_rules("arrows", DUEL)
    port = free_port()
    game = open_game("host", "--port", str(port), at="waiting_for_a_player")
    guest = kept(GuestSession(ServerAddress("127.0.0.1", port), JoinRequest("Bo"), int))
    game.wait_for("arrows")
    return game, guest


@pytest.fixture
def host(kept):
    return kept(hosted(ArrowsRules(), ServerSocket(0), JoinRequest("Ann"), int))


def said(session):
    return [line.text for line in session.chat if line.speaker]


def names(session):
    return [one.name for one in session.party.members]


def test_typed_keys_are_text_and_neither_move_nor_shoot(duel):
    game, guest = duel
    before = guest.series.match.fighters[0].at
    game.press("t")
    game.wait_for("chat")
    game.xdotool("type", "wasd f {0} <b>")
    game.press("Return")
    game.wait_for("arrows")
    game.press("t", "Down", "Return")
    wait_for(guest, lambda: len(said(guest)) == 2)
    assert said(guest)[0] == "wasd f {0} <b>"
    assert (guest.series.match.fighters[0].at, guest.stats[0].shots) == (before, 0)


def test_the_chat_stays_open_after_a_command_to_show_its_answer(duel):
    game, guest = duel
    game.press("t")
    game.wait_for("chat")
    for line in ("/status", "still here"):
        game.xdotool("type", line)
        game.press("Return")
    wait_for(guest, lambda: said(guest) == ["still here"])


def test_a_cup_goes_through_its_standings_to_the_podium_and_the_host_starts_another(duel):
    game, guest = duel
    for screen in ("standings", "podium"):
        game.wait_for("result", pressing=["Left", "space", "Right", "space"])
        game.wait_for(screen)
        wait_for(guest, lambda phase=screen: guest.party.phase == phase)
        due = guest.party.until_tick
        game.wait_for("arrows", pressing=["Return"])
        guest.advance(0)
        assert guest.series.tick < due


def test_the_host_is_asked_before_a_round_or_the_party_ends_for_a_guest(duel):
    game, guest = duel
    game.press("Escape")
    game.push("leave")
    game.wait_for("end_the_party")
    game.press("Return")
    game.wait_for("paused")
    game.press("Escape", "Escape", "Down", "Down", "Return")
    game.wait_for("end_this_round")
    game.press("Right", "Return")
    game.wait_for("party")
    wait_for(guest, lambda: guest.party.phase == "lobby")
    assert guest.ending is None


def test_closing_the_hosts_window_asks_first_and_closing_it_again_ends_the_party(open_game, kept):
    port, command = free_port(), (sys.executable, "-c", CLOSED_BY_ESCAPE)
    game = open_game("host", "--port", str(port), at="waiting_for_a_player", command=command)
    guest = kept(GuestSession(ServerAddress("127.0.0.1", port), JoinRequest(), int))
    game.wait_for("arrows")
    game.press("Escape")
    game.wait_for("end_the_party")
    assert guest.ending is None
    game.press("Escape")
    wait_for(guest, lambda: guest.ending == "closed")


def test_the_host_removes_a_guest_from_the_list_of_players(duel):
    game, guest = duel
    game.press("Escape")
    game.push("players")
    game.wait_for("players")
    game.press("Up", "Up", "Right", "Return")
    game.wait_for("remove_this_player")
    game.press("Right", "Return")
    wait_for(guest, lambda: guest.ending == "removed")


def test_two_at_one_machine_rejoin_together_and_the_removed_cannot(open_game, host):
    host.command(lambda party: party.to_lobby())
    port = host.hosting.places[0].port
    game = open_game("join", f"127.0.0.1:{port}", "--name", "Bo", at="party")
    game.press("k")
    wait_for(host, lambda: len(names(host)) == 3)
    before = names(host)
    host.shut()
    game.wait_for("disconnected")
    host.open(ServerSocket(port))
    game.wait_for("party")
    wait_for(host, lambda: sorted(names(host)) == sorted(before))
    for one in host.party.members[1:]:
        host.command(lambda party, number=one.number: party.remove(number))
    game.wait_for("disconnected")
    time.sleep(1)
    game.press("Return")
    game.wait_for("main_menu")


def test_someone_who_was_made_a_watcher_takes_a_seat_again_by_enter(open_game, host):
    game = open_game("join", f"127.0.0.1:{host.hosting.places[0].port}", at="arrows")
    host.command(lambda party: party._party._bench(party.roster.people()[-1]))
    game.wait_for("waiting_for_a_player")
    game.wait_for("arrows", pressing=["Return"])


def test_a_watcher_is_told_how_to_play_and_no_longer_once_seated(host):
    assert watching_note(host, "Enter") == ""
    host.tell(WantSeat(wanted=False))
    wait_for(host, lambda: watching_note(host, "A") == "You are watching. Press A to play.")
    ask_for_seats(host)
    wait_for(host, lambda: host.seats)
    assert watching_note(host, "Enter") == ""
