"""Finding the way."""

from game.bots.arrows.route import PathSearch, Route, floor_beside
from game.sim.arena import Arena

HAIRPIN = Arena.drawn([".......", "######.", ".......", "#######", "......."])


def test_a_search_stops_when_its_effort_is_spent_and_goes_on_later():
    search = PathSearch(HAIRPIN, (0, 2))
    assert [search.extend((0, 0), 6) for _ in range(3)] == [False, False, True]
    assert search.length((0, 0)) == 15


def test_a_search_for_a_walled_off_goal_ends():
    search = PathSearch(HAIRPIN, (0, 4))
    assert search.extend((0, 0), 50)
    assert not search.length((0, 0))


def test_a_goal_just_behind_a_wall_does_not_lure_it_from_a_shorter_way():
    route = Route()
    route.plan(HAIRPIN, (1, 0), [(6, 0)], 50)
    for _ in range(50):
        route.plan(HAIRPIN, (1, 0), [(6, 0), (1, 2)], 50)
        assert route.goal == (6, 0)
    assert route.onward((1, 0), floor_beside(HAIRPIN, (1, 0))) == [(2, 0)]
    route.plan(HAIRPIN, (1, 0), [(1, 2)], 50)
    assert route.goal == (1, 2)
