"""A cup outlasts the lobby, its host's game, and its host."""

import time
from contextlib import ExitStack, closing

import pytest

from game.files.places import party_path
from game.net.udp import ServerSocket
from game.party.messages import SetName, WantSeat
from game.ui.destinations import Join
from game.ui.starting.local import open_party
from tests.ui.fake_window import Sofa

RULES = """
arena: {width: 7, height: 7}
round: {wins_needed: 3, result_seconds: 0.1, countdown_seconds: 0.1}
"""


class Sofas(ExitStack):
    def __init__(self):
        super().__init__()
        self.sofas = []

    def sofa(self, name):
        self.sofas.append(self.enter_context(closing(Sofa(name))))
        self.sofas[-1].window.ui_canvas.width_of.return_value = 14
        return self.sofas[-1]

    def guest(self, name, place):
        (sofa := self.sofa(name)).window.go(Join(place))
        self.until(lambda: sofa.screen != "joining")
        return sofa

    def until(self, condition):
        deadline = time.perf_counter() + 20
        while not condition():
            assert time.perf_counter() < deadline, [one.screen for one in self.sofas]
            time.sleep(0.01)
            for sofa in self.sofas:
                sofa.wait(0.05)


class Evening(Sofas):
    """Ann hosts, and Bob has won the first round."""

    def __init__(self):
        super().__init__()
        self.ann = self.sofa("Ann")
        open_party(self.ann.window)
        self.place = self.ann.session.open(ServerSocket(0)).places[0]
        self.bob = self.guest("Bob", self.place)
        self.ann.push("start")
        self.until(lambda: self.ann.session.series.match.tick)
        self.ann.session.tell(WantSeat(False))
        self.until(lambda: self.bob.screen == self.ann.screen == "standings")


@pytest.fixture
def evening(write_rules):
    write_rules("arrows", RULES)
    with Evening() as evening:
        yield evening


def wins(sofa):
    party = sofa.session.party
    return {party.member(one.number).name: one.wins for one in party.cup.standings if one.wins}


def test_the_host_resumes_and_a_guest_who_waits_is_back_by_itself(evening):
    ann, bob = evening.ann, evening.bob
    ann.close()
    evening.until(lambda: bob.screen == "disconnected")
    ann.screens.top.on_show_view()
    ann.push("resume_party")
    evening.until(lambda: bob.screen == "party")
    assert (wins(bob), ann.session.hosting.places[0]) == ({"Bob": 1}, evening.place)
    assert bob.session.series.rules.arena.width == 7


def test_a_rejoin_that_fails_goes_back_to_the_standings_and_waits_on(evening):
    ann, bob = evening.ann, evening.bob
    ann.close()
    evening.until(lambda: bob.screen == "disconnected")
    bob.push("rejoin")
    evening.until(lambda: bob.screen == "refused_no_answer")
    bob.push("back")
    assert "host_this_cup" in [one.id for one in bob.screens.top.buttons()]
    ann.screens.top.on_show_view()
    ann.push("resume_party")
    evening.until(lambda: bob.screen == "party")
    assert (wins(bob), bob.screens.sessions()) == ({"Bob": 1}, [bob.session])


def test_a_guest_hosts_the_cup_and_the_old_host_joins_it_as_the_same_person(evening):
    ann, bob = evening.ann, evening.bob
    ann.close()
    evening.until(lambda: bob.screen == "disconnected")
    bob.push("host_this_cup")
    back = evening.guest("", bob.session.hosting.places[0])
    assert (back.screen, wins(back)) == ("party", {"Bob": 1})
    assert sorted((one.number, one.name) for one in back.members) == [(1, "Ann"), (2, "Bob")]


def test_a_search_for_the_new_host_goes_back_to_the_standings_or_on_to_its_party(evening):
    ann, bob = evening.ann, evening.bob
    ann.close()
    evening.until(lambda: bob.screen == "disconnected")
    bob.push("find_a_new_host")
    assert bob.screen == "searching"
    bob.push("back")
    assert "host_this_cup" in [one.id for one in bob.screens.top.buttons()]
    open_party((cy := evening.sofa("Cy")).window)
    bob.window.go(Join(cy.session.open(ServerSocket(0)).places[0]))
    evening.until(lambda: bob.screen == "party")
    assert bob.screens.sessions() == [bob.session]


def test_the_standings_follow_a_new_name(evening):
    evening.bob.session.tell(SetName("Robert"))
    evening.until(lambda: "Robert" in wins(evening.ann))
    winner = evening.ann.session.party.cup.standings[0]
    assert (winner.name, winner.wins, winner.won_last) == ("Robert", 1, True)


def test_lobby_keeps_the_standings_and_new_cup_asks_first(evening):
    ann = evening.ann
    ann.tap("back")
    ann.push("lobby")
    evening.until(lambda: ann.screen == "party")
    ann.push("cup", "new_cup")
    assert (ann.screen, wins(ann)) == ("end_this_cup", {"Bob": 1})
    ann.push("end_it")
    evening.until(lambda: ann.session.party.cup is None)


def test_the_host_sees_a_ban_and_lifts_it(evening):
    ann = evening.ann
    ann.tap("back")
    ann.push("players", "remove", "remove")
    evening.until(lambda: evening.bob.screen == "disconnected")
    assert [one.id for one in evening.bob.screens.top.buttons()] == ["main_menu"]
    ann.push("bans", "lift")
    evening.until(lambda: not ann.session.bans)


def test_a_damaged_party_is_named_when_it_is_resumed():
    party_path().write_text("{")
    sofa = Sofa("Ann")
    sofa.screens.top.on_show_view()
    sofa.push("resume_party")
    assert (sofa.screen, "party.json" in sofa.screens.top.text) == ("cannot_resume", True)
