"""The heat map."""

from collections import Counter
from string import ascii_uppercase, digits

import pytest
from PIL import ImageChops

from game.sim.arena import Arena
from game.simulate.heat_picture import heat_picture, lettered
from game.simulate.trial import Heat


def picture(width=9, height=9, steps=(), deaths=()):
    arena = Arena.drawn(["." * width] * height)
    return heat_picture("paint", arena, Heat(Counter(steps), Counter(deaths)), "a", "b")


@pytest.mark.parametrize(("counts", "half"), [("steps", 0), ("deaths", 1)])
def test_moving_heat_changes_its_own_map_along_that_row(counts, half):
    one, other = (picture(**{counts: [cell]}) for cell in ((1, 4), (7, 4)))
    left, top, right, bottom = ImageChops.difference(one, other).getbbox()
    assert 2 * left // one.width == 2 * right // one.width == half
    assert round((right - left) / (bottom - top)) == 7


def test_a_long_fall_shows_at_the_edge():
    assert picture(deaths=[(-4, 2)]) == picture(deaths=[(-1, 2)]) != picture(deaths=[(0, 2)])


@pytest.mark.parametrize("size", [(5, 5), (200, 5), (5, 200), (200, 200)])
def test_any_arena_fits_a_screen(size):
    width, height = picture(*size).size
    assert 1000 < width <= 1920
    assert height <= 1200


def test_no_two_signs_look_alike():
    signs = ascii_uppercase + digits
    assert len({lettered(sign, 14).tobytes() for sign in signs}) == len(signs)
