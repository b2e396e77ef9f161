"""How enclosures, quick steps and queued commands are shown."""

from itertools import product

import pytest

from game.sim.frame import ACTION, SECOND
from game.sim.grid import DOWN, RIGHT
from game.sim.paint.events import Enclosed
from game.sim.series import Series
from game.ui.paint.drawing.enclosures import MOST_FLOWING
from game.ui.paint.drawing.stage import PaintStage
from harness.scenes import StillSession
from tests.sim.staging import paint_match, people, play, set_up
from tests.ui.recording import cells_with, drawn


def staged(*rows, **sections):
    match = set_up(paint_match(*rows, **sections))
    return PaintStage(StillSession(Series(match, people(2), False, 1, rounds=1), (0,)))


def test_an_enclosure_fills_from_its_painter_and_shows_its_count():
    stage = staged(["." * 30] * 30)
    cells = tuple(product(range(1, 29), repeat=2))
    for x, y in cells:
        stage.match.paint[y * 30 + x] = 1
    stage.notice(Enclosed(0, cells))

    def unfilled(seconds):
        stage.paint.show(stage.match.paint, (), stage.time + seconds)
        return [(x, y) for x, y in cells if not stage.paint.amounts[2 * (y * 30 + x)]]

    assert len(unfilled(0)) == MOST_FLOWING
    assert (1, 1) not in unfilled(0.2)
    assert (10, 10) in unfilled(0.2)
    assert "+784" in drawn(stage).texts
    stage.cut()
    assert not unfilled(0)
    assert "+784" not in drawn(stage).texts


@pytest.mark.parametrize(
    ("command", "picture", "cell"),
    [
        (DOWN, "facing", (1, 1)),
        (DOWN | ACTION, "ability-slash", (1, 1)),
        (SECOND, "switch", (2, -1)),
    ],
)
def test_a_queued_command_shows_where_the_step_ends(command, picture, cell):
    stage = staged(players={"queue_commands": True})
    play(stage.match, 1, RIGHT)
    assert cell not in cells_with(stage, picture)
    play(stage.match, 1, command)
    assert cell in cells_with(stage, picture)


@pytest.mark.parametrize(("percent", "is_quick"), [(50, False), (100, False), (200, True)])
def test_only_a_quick_step_has_speed_lines(percent, is_quick):
    stage = staged(territory={"home_speed_percent": percent})
    stage.match.paint[1] = 1
    play(stage.match, 1, RIGHT)
    assert bool(cells_with(stage, "trail")) == is_quick
