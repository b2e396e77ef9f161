import pytest

from game.ui.draw.box import Box
from game.ui.maps.viewport import Viewport

BOX = Box(200, 50, 700, 460)


@pytest.fixture
def viewport():
    viewport = Viewport()
    viewport.place(BOX, (200, 200), 1.125)
    return viewport


def shows(viewport, cell):
    return BOX.has(*viewport.camera.centre(cell))


def test_the_whole_map_shows_at_first_and_after_zooming_out(viewport):
    whole = viewport.camera
    assert shows(viewport, (0, 0))
    assert shows(viewport, (199, 199))
    for by in (1, 1, -1, -1, -1):
        viewport.zoom(by, (300, 100))
    assert viewport.camera == whole


def test_zooming_keeps_the_cell_under_the_pointer(viewport):
    viewport.zoom(1, (550, 280))
    viewport.zoom(1, (550, 280))
    point = viewport.camera.centre((90, 110))
    for _ in range(5):
        viewport.zoom(1, point)
        assert viewport.camera.cell_at(*point) == (90, 110)


def test_the_map_cannot_be_panned_out_of_sight_and_follows_the_cursor(viewport):
    for _ in range(5):
        viewport.zoom(1, (550, 280))
    viewport.pan(1e6, 1e6)
    assert shows(viewport, (0, 0))
    viewport.show((199, 199))
    assert shows(viewport, (199, 199))
