"""How ghosts, sudden death and a handicap are shown."""

from game.sim.arrows.events import Died, GhostShot
from game.sim.frame import ACTION
from game.sim.grid import UP
from game.sim.series import Series
from game.ui.arrows.drawing.notices import notices_for
from game.ui.arrows.drawing.stage import ArrowsStage
from game.ui.arrows.game import ARROWS
from harness.scenes import StillSession
from tests.sim.arrows.test_ghosts import with_a_ghost
from tests.sim.arrows.test_sudden_death import after_the_persons_death
from tests.sim.staging import people, play
from tests.ui.recording import cells_with, drawn


def stage_of(match):
    return ArrowsStage(StillSession(Series(match, people(3), False, 1, rounds=1), (0,)))


def test_a_ghost_is_followed_on_the_border_and_its_corpse_stays():
    stage = stage_of(with_a_ghost((3, 2), (5, 4)))
    play(stage.match, 100)
    assert cells_with(stage, "ghost") == [(-1, 2)]
    assert cells_with(stage, "hero-corpse") == [(0, 2)]
    assert stage.place_of(0)[0] < 0


def test_whoever_is_in_an_aiming_ghosts_lane_is_warned():
    stage = stage_of(with_a_ghost((3, 2), (5, 4)))
    assert not cells_with(stage, "aimed-at")
    play(stage.match, 1, ACTION)
    assert cells_with(stage, "aimed-at") == [(4, 1)], "at the top right of (3, 2)"


def test_sudden_death_and_being_a_ghost_are_told_in_one_notice():
    match = after_the_persons_death(((7, 7), UP), ((6, 6), UP), ghosts=True)
    [notice] = notices_for(match, {0: "Ann"})
    assert "Sudden death" in notice.text
    assert "ghost" in notice.text


def test_a_kill_is_a_ghosts_only_if_a_ghost_shot_it():
    death, shot = Died(1, (3, 2), (0,)), GhostShot(0, (3, 5), UP, (3, 2))
    assert ARROWS.cause_of(death, "Ann", [shot, death]).label == "shot by the ghost of Ann"
    assert ARROWS.cause_of(death, "Ann", [death]).label == "shot by Ann"


def test_a_handicap_shows_on_its_players_card():
    stage = stage_of(with_a_ghost((3, 2), (5, 4)))
    stage.match.fighters[1].handicap = 2
    assert drawn(stage).names().count("handicap") == 1
