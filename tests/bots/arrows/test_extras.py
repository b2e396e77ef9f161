"""The bots among crates and pickups, and in a closing arena."""

import pytest

from game.bots import make_bot
from game.bots.arrows.lanes import exposure, trick_shot
from game.bots.arrows.sight import Rival
from game.bots.controller import bot_seat, with_bots
from game.files.places import shipped
from game.files.rules.loading import load_rules
from game.sim.arena import Arena
from game.sim.arrows.events import Bumped, CrateBroken, Hit, PickupTaken, Shot, Stepped
from game.sim.arrows.pickups import ArrowsPickups, Pickup
from game.sim.frame import Frame
from game.sim.games import new_match
from game.sim.grid import DOWN, LEFT, NONE, RIGHT, UP
from tests.bots.arrows.test_hunter import LEVELS, act, only
from tests.sim.staging import arrows_match

FIELD = ["." * 11] * 11
WALLED_IN = [".x.....", "##.....", ".......", ".......", "......."]
POCKET = ["...........", "....#.#....", ".....#.....", *FIELD[3:]]
PILLAR = [".......", ".......", "...#...", ".......", "......."]
RING = {"shrink_after_seconds": 0.05, "shrink_every_seconds": 4}
FOR_EVER = 10_000


def rooted(match, pickup=""):
    me = match.fighters[0]
    me.next_step = FOR_EVER
    me.hold(pickup, FOR_EVER)
    return match


@pytest.mark.parametrize("level", ["classic", *LEVELS])
def test_it_shoots_its_way_out_when_walled_in(level):
    events = act(arrows_match(((0, 0), UP), ((6, 4), UP), rows=WALLED_IN), 100, level)
    assert only(CrateBroken, events) == [CrateBroken((1, 0))]
    assert only(Stepped, events)
    assert not only(Bumped, events)


@pytest.mark.parametrize(("length", "broken"), [(1, 0), (9, 1)])
def test_it_breaks_a_crate_only_if_the_way_round_is_long(length, broken):
    rows = ["...x...", *["...#..."] * (length - 1), *["......."] * 4]
    events = act(arrows_match(((2, 0), UP), ((4, 0), UP), rows=rows), 60)
    assert len(only(CrateBroken, events)) == broken
    assert only(Hit, events)


@pytest.mark.parametrize(
    ("rival", "holds", "fetches"), [((10, 10), "", 1), ((10, 10), "speed", 0), ((1, 2), "", 0)]
)
def test_it_fetches_a_pickup_unless_it_has_one_or_a_rival_is_nearer(rival, holds, fetches):
    match = arrows_match(((4, 4), UP), (rival, UP), rows=FIELD, pickups={"every_seconds": 999})
    match.pickups = (Pickup((0, 1), "shield"),)
    match.fighters[0].hold(holds, FOR_EVER)
    assert len(only(PickupTaken, act(match, 60))) == fetches


def test_a_pickup_that_it_cannot_reach_does_not_keep_it_from_the_fight():
    rows = [".#.........", "##.........", *FIELD[2:]]
    match = arrows_match(((2, 2), UP), ((10, 10), UP), rows=rows, pickups={"every_seconds": 999})
    match.pickups = (Pickup((0, 0), "shield"),)
    assert only(Hit, act(match, 70))


@pytest.mark.parametrize(
    ("kind", "way", "rival"),
    [("pierce", RIGHT, (6, 2)), ("spread", RIGHT, (6, 1)), ("corner", DOWN, (2, 4))],
)
def test_it_takes_the_shot_that_only_its_pickup_has(kind, way, rival):
    def hits(pickup):
        match = arrows_match(((0, 2), way), (rival, UP), rows=PILLAR)
        return only(Hit, act(rooted(match, pickup), 9))

    assert hits(kind)
    assert not hits("")


@pytest.mark.parametrize("kind", ["pierce", "spread", "corner"])
def test_what_it_expects_of_a_pickup_is_what_the_arrow_does(kind):
    arena = Arena.drawn(PILLAR)
    for cell in (cell for cell in arena.ground if cell != (2, 2)):
        match = rooted(arrows_match(((2, 2), UP), (cell, UP), rows=PILLAR), kind)
        me, effect = match.fighters[0], ArrowsPickups().effects[kind]
        hitting = [
            me.facing
            for me.facing in (UP, DOWN, LEFT, RIGHT)
            if any(leg.victims for leg in match.aim(0, me))
        ]
        assert trick_shot(arena, me.at, [Rival(cell, UP, 0, 0, 0)], 0, effect) in (NONE, *hitting)
        assert exposure(arena, cell, [Rival(me.at, UP, 0, 0, 0, effect)]) == bool(hitting)


@pytest.mark.parametrize(("level", "moves"), [("easy", False), ("normal", True), ("hard", True)])
def test_the_better_levels_leave_a_side_lane_of_a_rival_with_spread(level, moves):
    match = arrows_match(((0, 1), UP), ((3, 2), LEFT))
    match.fighters[0].next_shot = FOR_EVER
    match.fighters[1].hold("spread", FOR_EVER)
    assert bool(only(Stepped, act(match, 30, level))) == moves


def test_with_a_shield_it_takes_no_cover():
    match = arrows_match(((0, 2), RIGHT), ((3, 2), LEFT))
    match.fighters[0].next_shot = FOR_EVER
    match.fighters[0].hold("shield", FOR_EVER)
    act(match, 6)
    assert match.fighters[0].at == (1, 2)


@pytest.mark.parametrize("friendly_fire", [False, True])
def test_it_holds_back_a_spread_that_would_hurt_a_team_mate(friendly_fire):
    teams = {"count": 2, "friendly_fire": friendly_fire}
    match = arrows_match(((0, 2), RIGHT), ((6, 2), UP), ((3, 1), UP), teams=teams)
    for fighter, team in zip(match.fighters, (1, 2, 1), strict=False):
        fighter.team = team
    assert bool(only(Shot, act(rooted(match, "spread"), 9))) != friendly_fire


@pytest.mark.parametrize("level", ["classic", *LEVELS])
@pytest.mark.parametrize("rows", [FIELD, ["....#.#....", "....#x#....", *FIELD[2:]]])
def test_it_leaves_each_ring_in_time(level, rows):
    match = arrows_match(((5, 0), UP), ((5, 5), UP), rows=rows, round=RING)
    match.fighters[1].shield_until = FOR_EVER
    act(match, 250, level)
    assert match.rings == 3
    assert match.fighters[0].lives


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_a_dead_end_that_the_ring_would_shut(level):
    match = arrows_match(((5, 1), UP), ((5, 3), UP), rows=POCKET, round=RING)
    match.fighters[0].next_shot = FOR_EVER
    act(match, 170, level)
    assert match.rings == 2
    assert match.fighters[0].lives


@pytest.mark.parametrize("stem", ["mayhem", "warehouse", "snow-fort"])
def test_bots_finish_a_round_of_each_preset_with_pickups(stem):
    rules = load_rules(shipped("config", f"{stem}.yaml")).rules
    match = new_match(rules, 1, [bot_seat(seat, "normal") for seat in range(4)], online=False)
    bots, events = [make_bot("arrows", "normal", seat, 1) for seat in range(4)], []
    while not match.result:
        events += match.step(with_bots(Frame(bytes(4)), bots, match))
    assert match.result.ending in ("last_standing", "kill_limit")
    assert only(PickupTaken, events)
    assert only(CrateBroken, events)
