"""Each game's dials, apart from any screen."""

from operator import attrgetter

import msgspec
import pytest

from game.sim.games import RULES
from game.ui.games import GAMES
from game.ui.widgets.dials import PEOPLE

DIALS = {(mode, dial.key): dial for mode in RULES for dial in GAMES[mode].dials(1)}


@pytest.mark.parametrize(("mode", "key"), [pair for pair in DIALS if PEOPLE not in pair])
def test_every_stop_is_a_value_of_its_key_with_words_of_its_own(mode, key):
    dial, (section, name) = DIALS[mode, key], key.split(".")
    stops = [(), (dial.entry,)] if dial.entry else dial.values
    for value in stops:
        assert attrgetter(key)(msgspec.convert({section: {name: value}}, RULES[mode])) == value
    assert len(set(map(dial.show, stops))) == len(stops)


@pytest.mark.parametrize(
    ("mode", "key", "words"),
    [
        ("arrows", "teams.count", ["no teams", "2 teams", "3 teams", "4 teams", "4 teams"]),
        ("arrows", "teams.friendly_fire", ["off", "on", "off"]),
        ("arrows", "round.countdown_seconds", ["none", "1 s"]),
        ("arrows", "round.wins_needed", ["no cup", "first to 1"]),
        ("paint", "teams.size", ["one against one", "two against two"]),
        ("paint", "round.pick_seconds", ["no limit", "0:10"]),
        ("paint", "players.idle_seconds", ["no limit", "0:30"]),
    ],
)
def test_what_a_dial_shows_as_it_is_turned_up_from_its_first_stop(mode, key, words):
    dial = DIALS[mode, key]
    value = dial.values[0]
    for word in words:
        assert dial.show(value) == word
        value = dial.turned(value, 1)
