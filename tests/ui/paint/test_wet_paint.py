"""The paint's shader shows each cell's owner, and the picture that is kept of it stays right."""

from itertools import permutations

import pytest

from game.sim.arena import FLOOR
from game.ui.draw.painted_ground import _Patch, _unwrapped
from game.ui.draw.pictures import scaled
from game.ui.draw.wet_paint import LEAST_GAP, WetPaint, grey_of
from game.ui.paint.drawing.colours import coats_of
from game.ui.paint.drawing.scenery import THEMES
from game.ui.theme import PALETTES, use_palette


class NoContext:
    def texture(self, size):
        return None

    def framebuffer(self, color_attachments):
        return None


@pytest.fixture(params=PALETTES)
def palette(request):
    use_palette(request.param)
    yield
    use_palette("standard")


@pytest.mark.usefixtures("palette")
def test_any_two_paints_differ_in_grey_and_emblem_and_are_paler_than_every_floor():
    floors = [name for look in THEMES.values() for (name,) in look.terrain[FLOOR]]
    palest = max(grey_of(scaled(name, 1).getpixel((0, 0))) for name in floors)
    for pair in permutations(range(8), 2):
        dark, pale = sorted(coats_of(pair), key=lambda coat: grey_of(coat.colour))
        assert grey_of(pale.colour) - grey_of(dark.colour) >= LEAST_GAP
        assert grey_of(dark.colour) - palest > 25, pair
        assert (dark.is_darker, pale.is_darker) == (True, False)
        assert dark.emblem != pale.emblem


def test_new_paint_pushes_the_old_out_and_settles():
    paint, owners = WetPaint(2, bytes([2, 0])), bytes([1, 2])
    paint.spread(owners, [(0, 0), (-1, 0), (0, 5)], (0, 0), now=0)
    seen = []
    for now in (0, 0.1, 1):
        paint.show(owners, (), now)
        seen.append(tuple(paint.amounts[:4]))
    before, between, after = seen
    assert before[0] < between[0] < after[0]
    assert before[1] > between[1] > after[1]
    assert before[2:] == after[2:], "A change that was not announced shows at once"
    assert paint.amounts == WetPaint(2, owners).amounts


def test_only_cells_that_come_into_view_or_lie_beside_a_change_are_drawn_again():
    patch, owners = _Patch(NoContext(), (8, 8), 1), bytearray(400)
    patch.area, patch.amounts = (range(4, 10), range(4, 10)), bytes(WetPaint(20, owners).amounts)
    owners[6 * 20 + 4] = owners[0] = 2
    parts = patch.stale((range(5, 11), range(4, 10)), bytes(WetPaint(20, owners).amounts), 20)
    cells = {(x, y) for columns, rows in parts for x in columns for y in rows}
    assert cells == {(5, 5), (5, 6), (5, 7), *((10, y) for y in range(4, 10))}
    assert list(_unwrapped(range(6, 10), 8)) == [(0, 0.5, 1), (8, -1, -0.5)]
