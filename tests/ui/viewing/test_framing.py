"""Panes, edge marks and a watcher's view, without a window."""

import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sim.arena import Arena
from game.ui.draw.box import Box
from game.ui.draw.camera import FOLLOWED_CELL, SMALLEST_READABLE
from game.ui.viewing.director import Director
from game.ui.viewing.framing import SMALLEST_FOR_A_CROWD, Framing
from game.ui.viewing.sighting import Sighting

ARENA = Arena.drawn(["." * 200] * 200)
BOX = Box(0, 56, 960, 540)
CELLS = st.tuples(st.integers(0, 199), st.integers(0, 199))


class Film:
    def __init__(self):
        self.framing, self.time = Framing(ARENA, 0.6), 0

    def frame(self, *points, seconds=1 / 60, box=BOX):
        self.time += seconds
        return self.framing.panes(box, 1.25, dict(enumerate(points)), self.time)

    def settle(self, *points):
        return [self.frame(*points, seconds=1) for _ in range(3)][-1]


@given(st.lists(st.lists(CELLS, min_size=1, max_size=8), min_size=1, max_size=3))
def test_everyone_ends_up_in_view_at_a_readable_size(moments):
    film = Film()
    for points in moments:
        panes = film.settle(*points)
        assert sorted(seat for pane in panes for seat in pane.seats) == list(range(len(points)))
        for box, camera, seats in panes:
            least = SMALLEST_FOR_A_CROWD if len(seats) > 4 else SMALLEST_READABLE
            assert least - 1 <= camera.cell <= FOLLOWED_CELL
            assert all(box.inset(camera.cell / 2).has(*camera.centre(points[s])) for s in seats)
        assert not any(one.box.has(two.box.cx, two.box.cy) for one, two in combinations(panes, 2))


def test_a_crowd_has_its_panes_in_the_order_of_its_seats():
    panes = Film().settle(*((190 - 25 * n, 190 - 20 * n) for n in range(8)))
    assert [pane.seats for pane in panes] == [(seat,) for seat in range(8)]


def test_the_view_zooms_out_as_two_part():
    cells = [Film().settle((50, 50), (50 + gap, 50))[0].camera.cell for gap in (2, 22, 30)]
    assert cells[0] > cells[1] > cells[2]


def test_panes_merge_nearer_than_they_split():
    film = Film()
    counts = [len(film.settle((50, 50), (50 + gap, 50))) for gap in (30, 34, 30, 34, 24, 30)]
    assert counts == [1, 2, 2, 2, 1, 1]


def test_each_gets_the_pane_on_its_own_side_and_keeps_it():
    film = Film()
    assert [pane.seats for pane in film.settle((90, 0), (10, 90))] == [(1,), (0,)]
    assert [pane.seats for pane in film.settle((10, 0), (90, 90))] == [(1,), (0,)]


def test_nobody_jumps_on_the_screen_through_a_split_and_a_merge():
    film, spots, counts = Film(), [], []
    for step in range(900):
        points = (50, 50), (95 - abs(step - 450) / 10, 52)
        panes = film.frame(*points)
        cameras = {seat: pane.camera for pane in panes for seat in pane.seats}
        spots.append([cameras[seat].centre(at) for seat, at in enumerate(points)])
        counts.append(len(panes))
    assert (counts[0], counts[450], counts[-1]) == (1, 2, 1)
    assert max(max(map(math.dist, one, two)) for one, two in pairwise(spots)) < SMALLEST_READABLE


def test_a_player_who_returns_far_away_is_in_view_in_the_next_frame():
    film = Film()
    film.settle((5, 5))
    (pane,) = film.frame((190, 150))
    assert pane.box.has(*pane.camera.centre((190, 150)))


def test_panes_fit_a_window_that_is_resized_while_time_stands_still():
    film, wider = Film(), BOX._replace(w=1400)
    film.settle((5, 5), (150, 150))
    assert film.frame((5, 5), (150, 150), seconds=0, box=wider)[1].box.right == pytest.approx(1400)


def standing(*xs):
    return [Sighting(seat, (x, 0)) for seat, x in enumerate(xs) if x is not None]


def test_a_watcher_follows_the_nearest_opponents_and_does_not_flit():
    director = Director()
    assert set(director.places(standing(0, 10, 100, 150), 0)) == {0, 1}
    assert set(director.places(standing(0, 10, 100, 101), 1)) == {0, 1}
    assert set(director.places(standing(0, 10, 100, 109), 4)) == {0, 1}
    assert set(director.places(standing(0, 10, 100, 101), 5)) == {2, 3}


def test_a_watcher_sees_a_death_before_the_view_moves_on():
    director = Director()
    director.places(standing(0, 10, 100, 150), 0)
    assert director.places(standing(0, None, 100, 150), 0.5) == {0: (0, 0), 1: (10, 0)}
    assert set(director.places(standing(0, None, 100, 150), 2)) == {2, 3}


def test_team_mates_are_not_the_action():
    team = [Sighting(0, (0, 0)), Sighting(0, (1, 0), who=1), Sighting(1, (50, 0))]
    assert Director().places(team, 0) == {0: (1, 0), 1: (50, 0)}
