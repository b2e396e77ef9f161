"""Arrows' cheap tricks do what their names say."""

import pytest

from benchmarks.arrows_tricks import play
from game.sim.arrows.events import Loosed, Stepped
from game.sim.grid import RIGHT, UP
from harness.arrows_tricks import TRICKS
from tests.bots.arrows.test_hunter import act, only
from tests.sim.staging import arrows_match, rules_of

FIELD = ["." * 15] * 7
PLAYERS = {"arrow_speed": 10, "quiver": 2, "lives": 1}


@pytest.mark.parametrize("trick", TRICKS)
def test_each_plays_a_round_to_its_end(trick):
    arena = {"width": 7, "height": 7}
    rules = rules_of("arrows", arena=arena, players=PLAYERS, hill={"seconds_to_win": 2})
    assert play(rules, [trick, "hard"], 1).result.ending == "hill"


@pytest.mark.parametrize(("trick", "shoots"), [("sprayer", True), ("hoarder", False)])
def test_the_sprayer_shoots_from_afar_and_the_hoarder_does_not(trick, shoots):
    match = arrows_match(((0, 3), RIGHT), ((12, 3), UP), rows=FIELD, players=PLAYERS)
    assert bool(only(Loosed, act(match, 20, bot=TRICKS[trick](0, 1)))) == shoots


def test_the_camper_stays_in_its_nook():
    match = arrows_match(((0, 0), UP), ((12, 3), UP), rows=[".#.............", *FIELD[1:]])
    assert not only(Stepped, act(match, 60, bot=TRICKS["camper"](0, 1)))
