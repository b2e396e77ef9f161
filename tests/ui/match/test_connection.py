"""Whose ping the scores show, and when it is marked as poor."""

from unittest.mock import Mock

import pytest

from game.party.messages import Member, PartyState
from game.session.guest import GuestSession
from game.session.local import LocalSession
from game.sim.series import Series
from game.ui.stage.connection import Connection, connection_of, draw_ping
from tests.sim.staging import people, rules_of


@pytest.fixture
def session():
    members = (
        Member(1, "Host", seat=0, at_host=True),
        Member(7, "Near", seat=1),
        Member(3, "Far", seat=2),
        Member(4, "Bot", "easy", seat=3),
    )
    return Mock(
        GuestSession,
        series=Series.new(rules_of("arrows"), 1, people(4), online=True),
        party=PartyState(0, "play", members),
        pings={1: 0, 7: 40, 3: 240},
        seats=(1,),
        reconnecting=False,
    )


def test_only_guests_have_a_ping(session):
    found = [connection_of(session, seat) for seat in range(4)]
    assert found == [None, Connection(40), Connection(240), None]
    assert connection_of(LocalSession(session.series), 1) is None


def test_a_high_ping_or_a_silence_is_poor_but_one_late_input_is_not(session):
    assert connection_of(session, 2).is_poor
    session.series.seats[1].silent = 1
    assert not connection_of(session, 1).is_poor
    session.series.seats[1].silent = 30
    assert connection_of(session, 1).is_poor


def test_a_quiet_host_marks_this_machines_players_only(session):
    session.reconnecting = True
    assert [connection_of(session, seat).is_interrupted for seat in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("connection", "text"),
    [(Connection(40), "40 ms"), (Connection(4000), "! 999"), (Connection(40, True), "! lost")],
)
def test_the_words_tell_a_poor_connection_without_its_colour(connection, text):
    canvas = Mock(**{"text.return_value": 30, "width_of.return_value": 30})
    assert draw_ping(canvas, connection, 100, 10) > 30
    assert canvas.text.call_args.args[0] == text
