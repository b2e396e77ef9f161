"""How arrows in flight and quivers are shown."""

from itertools import pairwise

import pytest

from game.sim.arrows.events import Loosed, Shot
from game.sim.frame import ACTION
from game.sim.grid import DOWN, RIGHT
from game.sim.series import Series
from game.ui.arrows.drawing.aim import lines_ahead, lines_of_fire, lives_at_stake
from game.ui.arrows.drawing.flying import place_of
from game.ui.arrows.drawing.stage import ArrowsStage
from game.ui.match.coach import Coach, Tip, plain_tip
from harness.scenes import StillSession
from tests.sim.staging import arrows_match, people, play
from tests.ui.fake_window import fake_window
from tests.ui.recording import cells_with, drawn


def duel(target=(12, 0), **players):
    match = arrows_match(((0, 0), RIGHT), (target, DOWN), rows=["." * 20] * 5, players=players)
    return ArrowsStage(StillSession(Series(match, people(2), False, 1, rounds=1), (0,)))


@pytest.mark.parametrize("speed", [1, 7, 10, 20, 45])
def test_an_arrow_moves_on_in_every_frame_and_never_ahead_of_its_cell(speed):
    match, places = duel((19, 4), arrow_speed=speed).match, []
    play(match, 1, ACTION)
    while match.arrows and (arrow := match.arrows[0]).at[0] < 19:
        places += [place_of(match, arrow, fraction)[0] for fraction in (0, 0.3, 0.6)]
        assert places[-1] <= arrow.at[0] + 0.5
        play(match, 1)
    assert all(0 < late - early < speed / 40 for early, late in pairwise(places))


def test_a_slow_arrow_is_a_danger_once_it_flies_or_from_near_by():
    match = duel(arrow_speed=10).match
    assert not lives_at_stake(lines_of_fire(match, dict(match.living())))
    play(match, 1, ACTION)
    assert lives_at_stake(lines_ahead(match, dict(match.living()), match.arrows)) == {1: 1}
    near = duel((3, 0), arrow_speed=10).match
    assert lives_at_stake(lines_of_fire(near, dict(near.living()))) == {1: 1}


def test_online_the_arrows_are_where_ones_own_fighter_meets_them():
    stage = duel(arrow_speed=10)
    play(stage.match, 1, ACTION)
    play(ahead := stage.match.copy(), 10)
    stage.session.foreseen = lambda seat: ahead if seat == 0 else stage.match
    assert cells_with(stage, "flying-arrow") == [(5, 0)]


def test_a_loosed_arrow_is_drawn_once_and_counts_as_a_shot_for_the_hints():
    stage = duel(arrow_speed=10)
    (loosed,) = (event for event in play(stage.match, 1, ACTION) if isinstance(event, Loosed))
    stage.notice(loosed)
    assert {"arrow", "spark"}.isdisjoint(drawn(stage).names())
    coach = Coach(window := fake_window(), stage.session, [Tip(lambda keys: "", Shot)])
    coach.notice(loosed)
    coach.update(4)
    assert window.settings.coached == ("arrows",)


@pytest.mark.parametrize(
    ("before", "after"), [(("arrows",), ("arrows", "arrows quiver")), (("all",), ("all",))]
)
def test_someone_who_knows_the_game_gets_the_hint_of_a_rule_that_is_new_to_them(before, after):
    stage, window = duel(quiver=2), fake_window()
    play(stage.match, 1)
    window.remember(coached=before)
    Coach(window, stage.session, [plain_tip("basic"), plain_tip("new", "quiver")]).update(6)
    assert window.settings.coached == after


def test_an_arrow_that_is_going_to_turn_warns_its_target():
    match = duel((6, 3), arrow_speed=4).match
    match.fighters[0].hold("corner", 999)
    play(match, 1, ACTION)
    assert lives_at_stake(lines_ahead(match, dict(match.living()), match.arrows)) == {1: 1}


def test_an_empty_quiver_shows_and_threatens_nobody():
    stage = duel((3, 0), quiver=2)
    stage.match.fighters[0].quiver, stage.match.lying = 0, ((5, 3),) * 4 + ((7, 3),)
    assert cells_with(stage, "quiver-empty") == [(-1, 0)], "beside the fighter"
    assert cells_with(stage, "quiver") == cells_with(stage, "digit-2") == [(4, 0)]
    assert (set(cells_with(stage, "arrow")), cells_with(stage, "digit-4")) == (
        {(5, 3), (7, 3)},
        [(5, 3)],
    )
    assert not cells_with(stage, "aimed-at")
    assert not stage.sightings()[0].aims_at
