"""What a closing ring takes with it, and what is said when it takes the last fighters together."""

from unittest.mock import MagicMock

import pytest

from game.ui.arrows.result import ArrowsResult
from game.ui.stage.footage import Take
from tests.ui.arrows.test_extras import close_a_ring, pictures_by_cell, stage_of, staged


def test_marks_and_corpses_fall_with_the_floor():
    stage = stage_of(staged((0, 3), (3, 3), (5, 3)))
    for cell in (0, 3), (3, 3):
        stage.ground_marks.add(cell, 1, (0, 0, 0))
    close_a_ring(stage.match)
    stage.update(5)
    names = [name for found in pictures_by_cell(stage).values() for name in found]
    assert not [name for name in names if name.endswith("corpse")]
    assert list(stage.ground_marks.marks) == [(3, 3)]


@pytest.mark.parametrize(("kills", "words"), [(2, "Ann wins on kills."), (1, "Ann wins by lot.")])
def test_a_winner_who_fell_with_the_rest_is_explained(kills, words):
    series = staged((0, 3), (0, 4))
    match = series.match
    events = close_a_ring(match)
    match.sudden_death_at, match.fighters[0].kills, match.fighters[1].kills = 1, kills, 1
    screen = MagicMock(match=match, winning_side=0, name_of_side=lambda side: "Ann")
    screen.controller.footage.takes = [Take(series, events)]
    assert ArrowsResult.tie_break(screen).endswith(words)
