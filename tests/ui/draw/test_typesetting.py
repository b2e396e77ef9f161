"""How text grows, shrinks and keeps clear, and that the layout check sees it when it does not."""

from types import SimpleNamespace

import pytest

from game.ui.draw import typesetting
from game.ui.draw.box import Box
from game.ui.draw.fonts import Face
from game.ui.draw.typesetting import Plate, Sheet, TextLine, kept_apart, largest_size
from game.ui.theme import CREAM, PANEL
from harness.layout import read_sheets


@pytest.fixture(autouse=True)
def _letters_half_as_wide_as_tall(monkeypatch):
    monkeypatch.setattr(typesetting, "width_of", lambda text, _face, size: len(text) * size / 2)
    yield
    largest_size.cache_clear()
    kept_apart.cache_clear()


def line(text, x, y=50, **changes):
    """It has grown from 20 to 30."""
    return TextLine(text, Face.BODY, x, y, 0, 30, 20, CREAM, False, None, False)._replace(**changes)


def plate(*box):
    return Plate(Box(*box), PANEL, 1)


@pytest.mark.parametrize(("room", "size"), [(200, 30), (110, 22), (10, 11)])
def test_text_takes_the_largest_size_that_fits_down_to_a_floor(room, size):
    assert largest_size("0123456789", Face.BODY, 30, 11, room) == size


def test_only_lines_that_would_collide_give_up_growth():
    lines = line("left", 0), line("right", 61), line("far below", 0, 200), line("icon", 0, 300)
    background, icon = Box(0, 0, 500, 500), Box(48, 290, 20, 20)
    assert [one.size for one in kept_apart(lines, (background, icon))] == [26, 26, 30, 22]


@pytest.mark.parametrize(
    ("lines", "covers", "fault"),
    [
        ([line("fine", 10)], [], None),
        ([line("hidden", -20)], [plate(-50, 0, 900, 600)], None),
        ([line("lo...", 10, is_cut=True)], [], "is cut"),
        ([line("edge", 780)], [], "is off the window"),
        ([line("wide", 10, plate=plate(0, 30, 50, 40))], [], "is outside its panel"),
        ([line("one", 10), line("two", 30)], [], "overlaps 'one'"),
        ([line("under", 10)], [plate(50, 0, 99, 99)], "is partly covered"),
    ],
)
def test_the_layout_check_names_each_fault(lines, covers, fault):
    sheets = [Sheet(lines, [], None), Sheet([], covers, None)]
    found = read_sheets(sheets, SimpleNamespace(pixels=(800, 600))).faults
    assert found == ([f"{lines[-1].text!r} {fault}"] if fault else [])
