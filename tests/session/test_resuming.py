"""A party outlasts its host's game."""

import shutil
import stat
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.files.identity import _identity_in, identity
from game.files.places import party_path
from game.files.problems import FileError
from game.files.saved_party import load_party, load_server
from game.net.udp import ServerSocket
from game.party.commands import Commands
from game.party.guest import JoinRequest
from game.party.messages import WantSeat
from game.session.guest import GuestSession
from game.session.host import HostSession
from game.session.party_saver import Unsaved
from game.worker import Worker
from tests.party.gathering import arrows, paint
from tests.session.test_online import wait_for

FORMATS = Path(__file__).parents[1] / "files" / "formats"
RULES = arrows(round={"wins_needed": 3, "result_seconds": 0.1})


@pytest.fixture
def kept():
    with ExitStack() as stack:
        yield lambda session: stack.enter_context(closing(session))


def wins(session):
    return {one.name: one.wins for one in session.party.cup.standings} if session.party.cup else {}


def concede_a_round(host):
    host.command(Commands.start)
    wait_for(host, lambda: host.party.phase == "play" and host.series.match.tick)
    host.tell(WantSeat(False))


def test_a_party_comes_back_with_its_people_bots_rules_cup_port_invite_and_bans(kept):
    host = kept(HostSession(RULES, JoinRequest("Ann", "fox"), int))
    hosting = host.open(ServerSocket(0))
    hosting.invite(())
    bob, troll = (
        kept(GuestSession(hosting.reach.invite, JoinRequest(name, device=name.encode()), int))
        for name in ("Bob", "Troll")
    )
    wait_for(troll, lambda: troll.ready)
    wait_for(bob, lambda: bob.ready)
    host.command(lambda party: party.remove(troll.players[0].number))
    host.command(lambda party: party.set_playlist([RULES, paint()], 3))
    assert not party_path().exists()
    concede_a_round(host)
    wait_for(bob, lambda: bob.party.phase == "standings")
    host.command(lambda party: party.add_bot("hard"))
    wait_for(bob, lambda: len(bob.party.members) == 3)
    slot, bob.muted = bob.party.member(bob.players[0].number).slot, {1}
    host.close()
    wait_for(bob, lambda: bob.ending)

    saved, playlist = evening = load_party()
    assert (playlist, saved.position, saved.password) == ((RULES, paint()), 1, "fox")
    assert sys.platform == "win32" or stat.S_IMODE(party_path().stat().st_mode) == 0o600
    again = kept(HostSession(playlist[0], JoinRequest("Ann", "fox"), int, resuming=evening))
    again.close()
    assert (load_party().party.port, load_party().party.invite) == (saved.port, saved.invite)
    again = kept(HostSession(playlist[0], JoinRequest("Ann", "fox"), int, resuming=evening))
    again.open(ServerSocket(saved.port)).invite((), saved.invite)
    back, banned = kept(bob.call_again(bob.party.id)), kept(troll.call_again())
    wait_for(back, lambda: back.ready)
    wait_for(banned, lambda: banned.ending == "removed")
    assert (back.party.phase, wins(back), back.muted) == ("lobby", {"Bob": 1, "Ann": 0}, {1})
    assert back.party.member(back.players[0].number).slot == slot
    assert back.players[0].number == back.party.cup.standings[0].number
    assert [one.bot for one in back.party.members] == ["hard", "", ""]


def test_a_guest_who_waits_for_one_party_is_not_drawn_into_another(kept):
    place = kept(HostSession(RULES, JoinRequest(), int)).open(ServerSocket(0)).places[0]
    guest = kept(GuestSession(place, JoinRequest(party=b"another"), int))
    wait_for(guest, lambda: guest.ending == "other_game")


def test_a_party_that_cannot_be_saved_says_so_once_and_goes_on(kept):
    party_path().mkdir()
    host = kept(HostSession(RULES, JoinRequest("Ann"), int))
    concede_a_round(host)
    events = wait_for(host, lambda: host.party.phase == "standings")
    host.command(Commands.to_lobby)
    events += wait_for(host, lambda: host._saver._last_cause and host.party.phase == "lobby")
    assert sum(isinstance(event, Unsaved) for event in events + host.tick()) == 1


def test_the_stored_files_of_version_1_open_whole(home):
    shutil.copy(FORMATS / "party-1.json", party_path())
    shutil.copy(FORMATS / "server-1.json", home / "server-47820.json")
    shutil.copy(FORMATS / "identity-1.json", home / "identity.json")
    evening = load_party()
    with closing(HostSession(evening.playlist[0], JoinRequest(), int, resuming=evening)) as host:
        assert wins(host) == {"Bob": 1, "Ann": 0}
        assert [one.name for one in host.party.members if not one.bot] == ["Ann"]
        assert [rules.mode for rules in host.playlist] == ["arrows", "paint"]
        assert [ban.name for ban in host.bans] == ["Troll"]
    assert identity() == bytes(range(16))
    assert (load_server(47820).invite, len(load_server(47820).bans)) == (bytes(range(12)), 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer Gridbrawl"),
        (lambda text: text.replace('"wins_needed": 3', '"wins_needed": 0'), "wins_needed"),
        (lambda text: text.replace("GridbrawlMap0", "GridbrawlMap1"), "party.json"),
    ],
)
def test_a_damaged_party_is_named_and_left_as_it_is(change, cause):
    party_path().write_text(text := change((FORMATS / "party-1.json").read_text()))
    with pytest.raises(FileError, match=cause):
        load_party()
    assert party_path().read_text() == text


def test_a_damaged_identity_is_replaced_once(home):
    home.mkdir(exist_ok=True)
    (home / "identity.json").write_text("{")
    first = identity()
    _identity_in.cache_clear()
    assert identity() == first


def test_a_job_that_fails_is_reported_and_the_next_is_still_done(capsys):
    worker, done = Worker("test"), []
    worker.submit(lambda: 1 / 0)
    worker.submit(lambda: done.append(1))
    assert (worker.finish(), done) == (True, [1])
    assert "ZeroDivisionError" in capsys.readouterr().err
