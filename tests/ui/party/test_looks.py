"""Choosing a look, with no window behind the screens."""

import pytest

from game.files.kept_looks import keep_look, kept_look
from game.files.replays.replay import read_replay
from game.files.rules.challenges import read_challenge, shipped_folder
from game.files.rules.folder import rules_files
from game.session.challenge import ChallengeSession
from game.session.proof import doubt
from game.sim.frame import NO_LOOK, Look
from game.ui.destinations import Menu, Play
from game.ui.looks.catalogue import figure_name
from game.ui.looks.colours import colour_index
from game.ui.phones.offers import Offers
from game.ui.phones.seating import seat_phone
from tests.ui.fake_window import Sofa

FROG = Look(3, "frog", "oops")


@pytest.fixture
def sofa():
    yield (sofa := Sofa("Ada"))
    sofa.close()


def go(sofa, destination):
    sofa.window.go(destination)
    sofa.wait()


def test_a_choice_in_the_settings_shows_offline_and_in_a_party(sofa):
    go(sofa, Menu.LOOK)
    sofa.push("figure_cat", "figure_unicorn", "colour_1", "taunt", "done")
    chosen = Look(1, "cat", "good-game")
    for destination in (Menu.QUICK_PLAY, Play("arrows"), Play("paint")):
        go(sofa, destination)
        series = sofa.session.series
        assert series.seats[0].look == chosen
        assert [colour_index(series, seat) for seat in (0, 1)] == [1, 0]
    go(sofa, Menu.PARTY)
    assert sofa.members[0].look == chosen


def test_a_name_brings_its_look_by_keys_by_phone_and_when_added(sofa):
    for colour, name in enumerate(("Kid", "Mum", "Gran"), 4):
        keep_look(Look(colour, "frog"), name)
    go(sofa, Menu.PARTY)
    sofa.tap("action", half=1)
    sofa.button("answer").write("kid")
    sofa.push("done", "add_name")
    sofa.button("answer").write("Gran")
    sofa.push("add")
    seat_phone(sofa.screens.runner, sofa.session, 0, "Mum", [0])
    sofa.wait()
    assert [one.slot for one in sofa.members] == [0, 4, 6, 5]
    sofa.push("seat_6", "look", "figure_wizard", "colour_4")
    assert sofa.members[2].look == kept_look("Gran") == Look(6, "wizard")
    assert kept_look("Ada") == NO_LOOK


def test_own_controls_turn_figure_and_colour_and_skip_what_cannot_be_had(sofa):
    go(sofa, Menu.PARTY)
    sofa.tap("action", pad=0)
    assert len({figure_name(one.look) for one in sofa.members}) == 2
    for command in ("left", "left", "up"):
        sofa.tap(command, pad=0)
    sofa.tap("second", half=0)
    assert [one.look for one in sofa.members] == [Look(0, "cat"), Look(7, "mouse")]
    assert kept_look("Ada") == Look(None, "cat")
    offer = Offers(sofa.screens.runner, sofa.session, 0, sofa.members[0]).now()
    next(tap for choice, tap in offer.options if choice.id == "colour")()
    sofa.wait()
    assert sofa.members[0].look == kept_look("Ada") == Look(1, "cat")


def test_a_try_at_a_challenge_with_a_look_is_an_honest_one():
    file = read_challenge(rules_files(shipped_folder())[0])
    session = ChallengeSession(file, ["You"], [int], [FROG])
    session.advance(0.3)
    path = session._replays.path
    session.close()
    replay = read_replay(path)
    assert replay.start.seats[session.seats[0]].look == FROG
    assert not doubt(replay)
