"""Who gets a mark at a pane's edge, where, and how urgent it is."""

import math
from itertools import combinations

import pytest
from msgspec import convert

from game.sim.games import RULES
from game.sim.grid import LEFT, UP
from game.sim.match import Seat
from game.sim.paint.setup import take_the_field
from game.sim.series import Series
from game.ui.arrows.drawing import sightings as arrows
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.paint.drawing import sightings as paint
from game.ui.viewing.edge_marks import Urgency, edge_marks
from game.ui.viewing.framing import Pane
from game.ui.viewing.sighting import Sighting

PANE = Pane(Box(0, 60, 600, 600), Camera(0, 60, 30, follows=True), (0,))
ME = Sighting(0, (10, 10))


def marks(*others, covers=()):
    return edge_marks(PANE, {0: ME.at}, [ME, *others], covers)


def match_on(mode, *rows):
    rules = convert({"arena": {"map": list(rows)}}, RULES[mode])
    return Series.new(rules, 1, [Seat("Ada"), Seat("Bo")]).match


def test_only_those_out_of_view_or_covered_are_marked():
    others = Sighting(1, (3, 3)), Sighting(2, (10, -1)), Sighting(3, (18, 1))
    assert {mark.seat for mark in marks(*others)} == {2}
    assert {mark.seat for mark in marks(*others, covers=[Box(500, 60, 100, 60)])} == {2, 3}


def test_a_line_of_fire_is_marked_first_and_on_its_line():
    found = marks(
        Sighting(0, (50, 10), who=1),
        Sighting(1, (60, 10), aims_at=(5,)),
        Sighting(2, (10, 70), in_line_with=(0,)),
        Sighting(3, (90, 10), in_line_with=(0,), aims_at=(0,)),
    )
    assert [(mark.seat, mark.urgency) for mark in found] == [
        (3, Urgency.AIMING),
        (2, Urgency.IN_LINE),
        (1, Urgency.OPPONENT),
        (0, Urgency.OWN),
    ]
    assert (found[0].at, found[0].angle) == ((570, 375), 0)


def test_a_crowd_in_one_direction_is_spread_along_the_edge():
    spots = [mark.at for mark in marks(*(Sighting(seat, (90 + seat, 11)) for seat in range(1, 8)))]
    assert all(PANE.box.has(*spot) for spot in spots)
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 30


@pytest.mark.parametrize(
    ("row", "facing", "threat"),
    [(".....", LEFT, ((0,), (0,))), (".....", UP, ((0,), ())), ("..#..", LEFT, ((), ()))],
)
def test_an_arrows_threat_needs_a_clear_line(row, facing, threat):
    match = match_on("arrows", row, *["....."] * 4)
    match.place(0, (0, 0), human=True, from_tick=0)
    archer = match.place(1, (4, 0), human=False, from_tick=0)
    archer.facing = facing
    seen = arrows.sighting(match, 1, archer, archer.at)
    assert (seen.in_line_with, seen.aims_at) == threat


@pytest.mark.parametrize(("kind", "aims_at"), [("archer", (0,)), ("knight", ()), ("painter", ())])
def test_a_paint_threat_needs_a_harmful_ability_that_reaches(kind, aims_at):
    match = match_on("paint", *["....."] * 5)
    for team, spawns in zip(match.teams, ([(0, 0), (0, 4)], [(3, 0), (4, 4)]), strict=True):
        team.picks, team.spawns = [kind, "runner"], spawns
    take_the_field(match)
    one = match.teams[1].characters[0]
    one.facing = LEFT
    assert paint.sighting(match, one, one.at).aims_at == aims_at
