"""What a handicap gives in Paint."""

from itertools import pairwise

from game.sim.frame import PickCharacter, PickSpawn
from game.sim.games import new_match
from game.sim.match import Seat
from game.sim.paint.head_start import score
from tests.sim.staging import order, pick_characters, pick_spawns, play, rules_of

FIELD = ["." * 15] * 11
MIRRORED = (((3, 3), (3, 7)), ((11, 3), (11, 7)))


def picking(*handicaps, **sections):
    rules = rules_of("paint", **{"arena": {"map": FIELD}, **sections})
    return new_match(rules, 1, [Seat("A", handicap=one) for one in handicaps])


def fielded(*handicaps, spawns=MIRRORED, **sections):
    match = picking(*handicaps, **sections)
    pick_characters(match)
    pick_spawns(match, spawns)
    assert match.is_valid()
    return match


def test_each_step_gives_more_paint_bonus_and_hill_time_than_the_last():
    matches = [fielded(step, 0) for step in range(4)]
    cells = [match.teams[0].cells for match in matches]
    bonuses = [score(match, 0) - match.teams[0].cells for match in matches]
    held = [fielded(step, 0, hill={"seconds_to_win": 30}).hill.held[0] for step in range(4)]
    for amounts in (cells, bonuses, held):
        assert amounts[0] == 0
        assert all(less < more for less, more in pairwise(amounts))
    assert not any(score(match, 1) for match in matches)


def test_the_paint_favours_no_seat_and_no_direction():
    first, second = (fielded(*steps).describe()["map"] for steps in ((3, 1), (1, 3)))
    assert first == first[::-1]
    assert first == [row[::-1].translate(str.maketrans("12", "21")) for row in second]


def test_spawn_cells_the_hill_and_what_both_claim_stay_unpainted():
    spawns = (((6, 4), (6, 6)), ((8, 4), (8, 6)))
    match = fielded(3, 3, spawns=spawns)
    assert match.teams[0].cells == match.teams[1].cells > 0
    assert {row[7] for row in match.describe()["map"]} == {"."}
    match = fielded(3, 0, spawns=spawns, hill={"seconds_to_win": 30})
    assert not any(match.has_paint(0, at) for at in (*match.hill.cells, *spawns[0], *spawns[1]))


def test_the_head_start_follows_the_time_and_not_the_size_of_a_large_arena():
    short, long = (
        score(fielded(0, 3, arena={"map": ["." * 60] * 60}, round={"time_limit_seconds": time}), 1)
        for time in (30, 120)
    )
    assert short < 30 < long < 120


def test_the_bonus_can_decide_a_round():
    match = fielded(0, 3, round={"time_limit_seconds": 20})
    for x in range(match.teams[1].cells + 1):
        match.paint_cell(0, (x % 15, 10 * (x // 15)))
    play(match, 60 + 400)
    assert match.teams[0].cells > match.teams[1].cells
    assert match.result.winner == 1


def test_where_four_play_the_paint_lies_round_the_one_who_is_helped():
    match = picking(0, 0, 3, 0, teams={"size": 2})
    order(match, *map(PickCharacter, range(4), ("knight", "knight", "archer", "archer")))
    order(match, *map(PickSpawn, range(4), ((1, 1), (13, 1), (7, 7), (13, 9))))
    assert match.has_paint(0, (7, 6))
    assert not match.has_paint(0, (1, 2))
    assert 0 < score(match, 0) < score(fielded(3, 0), 0)
