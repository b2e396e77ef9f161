"""How enclosures, quick steps and queued commands are shown."""

from itertools import product

import pytest

from game.sim.frame import ACTION, SECOND
from game.sim.grid import DOWN, RIGHT
from game.sim.paint.events import Enclosed
from game.sim.series import Series
from game.ui.paint.drawing.enclosures import MOST_SPLATS
from game.ui.paint.drawing.stage import PaintStage
from harness.scenes import StillSession
from tests.sim.staging import paint_match, people, play, set_up
from tests.ui.recording import cells_with, drawn


def staged(**sections):
    match = set_up(paint_match(**sections))
    return PaintStage(StillSession(Series(match, people(2), False, 1, rounds=1), (0,)))


def test_a_huge_enclosure_gets_a_few_splats_near_its_painter_and_its_count():
    stage = staged()
    stage.notice(Enclosed(0, tuple(product(range(1, 201), repeat=2))))
    stage.update(0.4)
    splats = cells_with(stage, "splat")
    assert len(splats) == MOST_SPLATS
    assert max(map(max, splats)) < 12
    assert "+40000" in drawn(stage).texts
    stage.cut()
    assert "+40000" not in drawn(stage).texts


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
