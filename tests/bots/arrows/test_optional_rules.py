"""The bots with slow arrows, quivers, a hill and waves."""

import pytest
from msgspec.structs import replace

from game.bots import make_bot
from game.bots.arrows.dodging import Forecast
from game.bots.arrows.orientation import UPRIGHT
from game.sim.arrows.events import ArrowsTaken, Clashed, Hit, LifeTaken, Loosed, OutOfArrows
from game.sim.arrows.state import Arrow, Wave
from game.sim.frame import ACTION, IDLE
from game.sim.grid import LEFT, RIGHT, UP, distance
from game.simulate.trial import Trial
from tests.bots.arrows.test_hunter import LEVELS, act, only
from tests.sim.staging import arrows_match, play, rules_of

FIELD = ["." * 15] * 7
CORRIDOR = ["#" * 15] * 3 + ["." * 15] + ["#" * 15] * 3
ONE_HILL = [*FIELD[:2], *["......HH......."] * 2, *FIELD[4:]]
TWO_HILLS = [*FIELD[:3], "HH...........HH", *FIELD[4:]]
SLOW = {"arrow_speed": 10}
FOR_EVER = 10_000
levels = pytest.mark.parametrize("level", LEVELS)
all_levels = pytest.mark.parametrize("level", ["classic", *LEVELS])


def shot_at(level, cells, rows=FIELD):
    """The events once a rival so many cells away has shot at a bot that has watched it."""
    match = arrows_match(((0, 3), RIGHT), ((cells, 3), LEFT), rows=rows, players=SLOW)
    me, bot = match.fighters[0], make_bot("arrows", level, 0, 1)
    me.next_step, match.fighters[1].shield_until = 20, 21
    act(match, 20, bot=bot)
    me.next_step = 21
    events = play(match, 1, IDLE, ACTION)
    match.fighters[1].shield_until = FOR_EVER
    return events + act(match, 2 * cells, bot=bot)


@pytest.mark.parametrize("speed", [1, 7, 20, 55])
@pytest.mark.parametrize("cells", [1, 2, 9])
def test_it_foresees_the_tick_in_which_an_arrow_hits(speed, cells):
    players = {"arrow_speed": speed, "step_seconds": 10}
    match = arrows_match(((0, 3), UP), ((14, 3), LEFT), rows=FIELD, players=players)
    play(match, 1, IDLE, ACTION)
    me = match.fighters[0]
    me.at = match.arrows[0].at[0] - cells, 3
    coming = Forecast(match, 0, me, match.arrows, match.tick, UPRIGHT).next_pass(me.at, match.tick)
    assert not only(Hit, play(match, coming.first - match.tick))
    assert only(Hit, play(match, 1))


@levels
def test_it_dodges_an_arrow_from_afar(level):
    assert not only(Hit, shot_at(level, 14))


@pytest.mark.parametrize(("level", "reaction"), [("easy", 12), ("normal", 7), ("hard", 4)])
def test_it_dodges_only_after_its_reaction_time(level, reaction):
    def is_hit(cells):
        match = arrows_match(((0, 3), UP), ((14, 0), UP), rows=FIELD, players={"arrow_speed": 20})
        me, bot = match.fighters[0], make_bot("arrows", level, 0, 1)
        me.next_step, me.next_shot = 20 + reaction, FOR_EVER
        act(match, 20, bot=bot)
        match.arrows = (Arrow(1, (cells, 3), LEFT, age=1),)
        return bool(only(Hit, act(match, 20, bot=bot)))

    assert (is_hit(reaction), is_hit(reaction + 1)) == (True, False)


@levels
def test_with_no_room_to_dodge_it_shoots_the_arrow_down(level):
    events = shot_at(level, 14, CORRIDOR)
    assert only(Clashed, events)
    assert not [hit for hit in only(Hit, events) if hit.seat == 0]


@levels
def test_it_lets_an_arrow_pass_before_it_crosses(level):
    rows = ["#######.#######"] * 3 + ["." * 15] + ["#######.#######"] * 3
    for start in range(9, 14):
        match = arrows_match(((7, 2), UP), ((14, 3), UP), rows=rows, players={"arrow_speed": 5})
        me = match.fighters[0]
        me.next_step, me.next_shot, match.extra_lives = 13, FOR_EVER, [(7, 5)]
        match.arrows = (Arrow(1, (start, 3), LEFT, age=4),)
        events = act(match, 110, level)
        assert (len(only(Hit, events)), len(only(LifeTaken, events))) == (0, 1)


@levels
def test_it_saves_its_last_arrow_for_a_closer_shot(level):
    def longest_shot(quiver):
        for cells in range(14, 0, -1):
            players = {"arrow_speed": 20, "quiver": quiver}
            match = arrows_match(((0, 3), RIGHT), ((cells, 3), UP), rows=FIELD, players=players)
            match.fighters[0].next_step = FOR_EVER
            if only(Loosed, act(match, 14, level)):
                return cells
        return 0

    assert 0 < longest_shot(1) < longest_shot(3)


@all_levels
def test_with_none_it_fetches_an_arrow_round_the_crates(level):
    rows = ["..x............", "..x............", *FIELD[2:]]
    match = arrows_match(((0, 0), UP), ((14, 6), UP), rows=rows, players={"quiver": 2})
    match.fighters[0].quiver, match.lying = 0, ((4, 0),)
    events = act(match, 190, level)
    assert only(ArrowsTaken, events)[0].at == (4, 0)
    assert not only(OutOfArrows, events)


@levels
def test_with_none_to_fetch_it_keeps_away(level):
    match = arrows_match(((6, 3), UP), ((4, 2), UP), rows=FIELD, players={"quiver": 2})
    match.fighters[0].quiver = 0
    act(match, 58, level)
    assert distance(match.fighters[0].at, (4, 2)) > 5


@pytest.mark.parametrize(("quiver", "hits"), [(0, True), (2, False)])
def test_it_presses_a_rival_who_has_no_arrow_and_is_wary_of_one_who_has(quiver, hits):
    match = arrows_match(((0, 3), UP), ((7, 3), UP), rows=FIELD, players=SLOW | {"quiver": 2})
    match.fighters[1].quiver = quiver
    assert bool(only(Hit, act(match, 50))) == hits


@all_levels
def test_it_goes_to_the_hill_and_stays(level):
    match = arrows_match(((2, 0), UP), ((14, 6), UP), rows=ONE_HILL, hill={"seconds_to_win": 5})
    act(match, 250, level)
    assert match.result.winner == 0


def test_two_classic_bots_do_not_block_each_other_beside_the_hill_for_ever():
    rows = [*FIELD[:3], ".......H.......", *FIELD[4:]]
    match = arrows_match(((6, 3), UP), ((7, 2), UP), rows=rows, hill={"seconds_to_win": 1})
    bots = [make_bot("arrows", "classic", seat, 1) for seat in range(2)]
    for _ in range(200):
        play(match, 1, *(bot.press(match) for bot in bots))
    assert any(match.hill.held)


@levels
def test_it_drives_a_rival_off_the_hill_though_another_is_nearer(level):
    stands = ((1, 1), UP), ((7, 3), UP), ((0, 0), UP)
    match = arrows_match(*stands, rows=ONE_HILL, hill={"seconds_to_win": 60})
    match.fighters[1].lives = 1
    assert only(Hit, act(match, 100, level))[0].seat == 1


@levels
@pytest.mark.parametrize(("seconds_to_win", "leaves"), [(60, True), (4, False)])
def test_it_sets_out_before_the_hill_moves_unless_it_would_win(level, seconds_to_win, leaves):
    hill = {"seconds_to_win": seconds_to_win, "move_every_seconds": 4}
    match = arrows_match(((0, 3), UP), ((7, 0), UP), rows=TWO_HILLS, hill=hill)
    match.hill = replace(match.hill, sites=tuple(sorted(match.hill.sites)))
    act(match, 79, level)
    assert (match.fighters[0].at not in match.hill.cells) == leaves


def test_in_a_breather_it_fetches_an_extra_life_from_any_distance():
    match = arrows_match(((0, 0), UP), rows=FIELD, waves={"first_bots": 1})
    match.wave, match.extra_lives = Wave(1, next_at=FOR_EVER), [(14, 0)]
    assert only(LifeTaken, act(match, 250, "easy"))


@pytest.mark.parametrize("level", ["classic", "random", *LEVELS])
@pytest.mark.parametrize("sides", [{"teams": {"count": 2}}, {"waves": {"first_bots": 3}}])
def test_a_round_with_every_rule_is_won_on_the_hill_or_lost_to_the_waves(level, sides):
    rules = rules_of(
        "arrows",
        arena={"width": 11, "height": 9, "crate_percent": 15},
        players={"arrow_speed": 8, "quiver": 2},
        pickups={"every_seconds": 3},
        hill={"seconds_to_win": 4, "move_every_seconds": 8},
        round={"shrink_after_seconds": 20},
        **sides,
    )
    assert Trial(rules, (level, level, "normal"), 1).play(0).ending in ("hill", "humans_dead")
