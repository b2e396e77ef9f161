"""Enclosing, home speed, queued commands and the hill. The bot has the first seat."""

from itertools import product

import pytest

from game.bots import make_bot
from game.bots.controller import with_bots
from game.bots.paint.pace import Pace
from game.bots.paint.paths import Paths
from game.bots.paint.survey import Survey
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DOWN, LEFT, distance
from game.sim.interface import with_keys
from game.sim.paint.board import Phase
from game.sim.paint.enclosing import enclosed
from game.sim.paint.events import Enclosed, Queued, SetOff
from game.sim.paint.team import Step
from game.sim.ticks import ticks
from tests.bots.paint.test_plan import face, fallen, staged
from tests.bots.paint.test_player import IDLING, LEVELS, missteps, play_out, seated
from tests.sim.staging import play, rules_of

ENCLOSING = {"territory": {"enclose": True}}
TWO_HILLS = ["." * 13, *[".HHH.....HHH."] * 3, "." * 13]
each_level = pytest.mark.parametrize("level", LEVELS)


def painted(rows, mine, theirs, kind="painter", **sections):
    """A staged duel on this paint, in which the bot's Knight has no ability."""
    match = staged(("knight", mine), (kind, theirs))
    for section, keys in sections.items():
        match.rules = with_keys(match.rules, section, **keys)
    match.paint[:45] = bytes(".12".index(sign) for sign in "".join(rows))
    match.teams[0].characters[0].ready_at = 10_000
    return match


def first_moves(match, level):
    """Where its first step leads, for several seeds."""

    def first_move(seed):
        state, bot = match.copy(), make_bot("paint", level, 0, seed)
        play(state, 1, bot.press(state), IDLE)
        return state.teams[0].characters[0].holds

    return [first_move(seed) for seed in range(10)]


def test_a_survey_encloses_what_the_rules_do():
    match, dice = painted(["." * 9] * 5, (0, 0), (4, 2), **ENCLOSING), Dice.seeded(1)
    cells, found = list(product(range(9), range(5))), 0
    for _ in range(60):
        match.paint[:45] = bytes(dice.choice((0, 1, 1, 1, 2)) for _ in range(45))
        survey, expected = Survey(match, [(0, 0)]), enclosed(match, 0, cells, [])
        area = survey.enclosed(survey.paint[0], survey.places([(4, 2)]))
        assert area & survey.floor == survey.places(expected)
        found += len(expected)
    assert found > 100


@each_level
def test_it_closes_a_loop_rather_than_take_an_opponents_cell(level):
    rows = ["111111...", "12222122.", "12222....", "122221...", "111111..."]
    assert first_moves(painted(rows, (5, 1), (8, 4), **ENCLOSING), level).count((5, 2)) >= 9
    assert first_moves(painted(rows, (5, 1), (2, 2), **ENCLOSING), level).count((5, 2)) <= 5


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_cuts_a_loop_that_an_opponent_is_about_to_close(level):
    rows = ["222222222", "211112222", "211112122", "211112222", "22.222..."]
    assert first_moves(painted(rows, (6, 2), (1, 4), **ENCLOSING), level).count((5, 2)) >= 9
    assert first_moves(painted(rows, (6, 2), (1, 4)), level).count((5, 2)) <= 5


def test_better_levels_enclose_more():
    rules = rules_of(
        "paint", players={"step_seconds": 0.4}, round={"time_limit_seconds": 25}, **ENCLOSING
    )

    def cells_enclosed(level):
        events = [e for seed in range(3) for e in play_out(*seated((level, "easy"), seed, rules))]
        return sum(len(one.cells) for one in events if isinstance(one, Enclosed) and not one.side)

    assert 0 < cells_enclosed("easy") < cells_enclosed("normal") < cells_enclosed("hard")


def test_the_quickest_way_goes_round_by_its_own_paint():
    match = painted(["1" * 9] * 5, (4, 2), (8, 4), territory={"home_speed_percent": 500})
    match.paint[match.arena.index((4, 1))] = 0
    paths = Paths(match.arena)
    pace = Pace(match, paths, 0)
    firsts = dict(paths.quickest(match.arena.index((4, 2)), (), pace.onto))
    assert paths.cell(firsts[match.arena.index((4, 0))]) in [(3, 2), (5, 2)]


@pytest.mark.parametrize(("speed", "strikes"), [(100, True), (1000, False)])
def test_it_allows_for_how_fast_an_opponent_can_leave(speed, strikes):
    rows = ["222222222"] * 5
    match = painted(rows, (4, 2), (5, 1), territory={"home_speed_percent": speed})
    match.teams[0].characters[0].ready_at = 0
    match.teams[1].characters[0].step = Step((5, 0), (5, 1), match.tick - 10)
    assert bool(make_bot("paint", "hard", 0, 1).press(match) & ACTION) == strikes


@pytest.mark.parametrize(("queues", "deaths"), [(True, []), (False, [(0, "attack")])])
def test_it_queues_its_escape_from_a_cell_that_is_marked_during_its_step(queues, deaths):
    match = painted(["." * 9] * 5, (4, 1), (8, 2), "archer", players={"queue_commands": queues})
    play(match, 14, DOWN, IDLE)
    match.teams[1].characters[0].facing = LEFT
    match.teams[1].characters[0].acts_at = match.tick + 17
    assert fallen(face(match, 30, level="normal")) == deaths


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize(("level", "speed"), [("easy", 200), ("normal", 1000), ("hard", 30)])
def test_with_every_rule_on_it_plays_for_the_hill_and_queues_no_mistake(level, speed, size):
    rules = rules_of(
        "paint",
        players={"step_seconds": 0.4, "queue_commands": True, "edge_wait_seconds": 0},
        territory={"enclose": True, "home_speed_percent": speed},
        hill={"seconds_to_win": 15, "move_every_seconds": 10},
        teams={"size": size},
        round={"time_limit_seconds": 40},
    )
    match, bots = seated([level] * 2 * size, 1, rules)
    events = play_out(match, bots)
    assert missteps(events) == []
    assert sum(match.hill.held) > match.tick / 4
    queued, steps = (sum(isinstance(one, kind) for one in events) for kind in (Queued, SetOff))
    assert queued <= (0 if level == "hard" else steps / 10)


@each_level
def test_it_starts_near_the_hill_and_sets_off_for_the_next_before_it_moves(level):
    hill = {"seconds_to_win": 100, "move_every_seconds": 30}
    rules = rules_of("paint", arena={"map": TWO_HILLS}, players={"step_seconds": 0.4}, hill=hill)
    match, bots = seated((level, "still"), 1, rules)
    match.teams[1].picks, match.teams[1].spawns = ["painter", "runner"], [(6, 0), (6, 4)]
    play_out(match, bots, until=Phase.PLAY)
    for spawn in match.teams[0].spawns:
        assert min(distance(spawn, cell) for cell in match.hill.cells) <= 4
    next_site = match.hill.sites[1]
    while match.hill.cells != next_site:
        match.step(with_bots(IDLING, bots, match))
    assert match.hill.held[0] > ticks(20)
    assert min(distance(one.holds, cell) for one in match.led_by(0) for cell in next_site) <= 4


def test_it_finds_a_far_hill_behind_a_long_wall():
    rows = ["." * 40] * 18 + ["#" * 39 + ".", "H" + "." * 39]
    hill = {"seconds_to_win": 1}
    rules = rules_of("paint", arena={"map": rows}, players={"step_seconds": 0.1}, hill=hill)
    match, bots = seated(("hard", "still"), 1, rules)
    for team, y in zip(match.teams, (17, 0), strict=True):
        team.picks, team.spawns = ["knight", "archer"], [(0, y), (2, y)]
    play_out(match, bots)
    assert (match.result.winner, match.result.ending) == (0, "hill")
