"""How the hill is shown and heard, in both games."""

from unittest.mock import Mock

import pytest

from game.sim.grid import DOWN
from game.sim.hill import HillChanged, HillMoved
from game.sim.interface import with_own_bots
from game.sim.match import Result
from game.sim.series import Series
from game.ui.arrows.drawing.score import leader_of
from game.ui.draw.pictures import scaled
from game.ui.games import GAMES
from game.ui.match.coach import Keys
from game.ui.paint.play import PaintScreen
from game.ui.running.stage_holder import StageHolder
from game.ui.stage.hill_cells import outline
from game.ui.stage.hill_news import HillCountedDown, HillLost, HillTaken, RivalTookHill
from game.ui.starting.local import play_here
from harness.scenes import StillSession
from tests.sim.staging import arrows_match, mashed_frames, people, play, rules_of
from tests.ui.fake_window import fake_window
from tests.ui.recording import cells_with, drawn

ROWS = [".......", ".HH....", ".......", ".......", "......."]


def held(*cells, rows=ROWS, **hill):
    stands = ((cell, DOWN) for cell in cells)
    match = arrows_match(*stands, rows=rows, hill={"seconds_to_win": 7, **hill})
    session = StillSession(Series(match, people(len(cells)), False, 1, rounds=1), (0,))
    session.advance = lambda seconds: play(match, 1)
    return StageHolder(session)


def test_a_line_runs_round_the_hill():
    assert len(outline(((0, 0), (0, 1), (1, 1)))) == 8


@pytest.mark.parametrize(
    ("cells", "sign"),
    [([(5, 4), (4, 4)], "hill"), ([(5, 4), (1, 1)], "emblem-2"), ([(2, 1), (1, 1)], "contested")],
)
def test_a_sign_off_the_hill_shows_who_holds_it_by_shape(cells, sign):
    holder = held(*cells)
    holder.advance(0)
    assert (3, 2) in cells_with(holder.stage, sign)


def test_taking_losing_and_the_last_seconds_are_heard():
    holder = held((1, 1), (5, 4))
    own, rival = holder.stage.match.fighters[:2]
    assert HillTaken() in holder.advance(0)
    rival.at = 2, 1
    assert HillLost() in holder.advance(0)
    own.at = 5, 4
    heard = [event for _ in range(145) for event in holder.advance(0)]
    assert heard == [HillChanged(1), RivalTookHill(), *map(HillCountedDown, (5, 4, 3, 2, 1))]


def test_its_next_place_is_marked_and_a_move_is_no_loss():
    holder = held((0, 0), (6, 0), rows=[*ROWS[:4], "...H..."], move_every_seconds=2)
    match = holder.stage.match
    match.fighters[0].at, (x, y) = match.hill.cells[0], match.hill.sites[1][0]
    assert (x, y) in cells_with(holder.stage, "hill-next")
    assert (x, y) in cells_with(holder.stage, "digit-2")
    heard = [event for _ in range(40) for event in holder.advance(0)]
    assert HillMoved() in heard
    assert HillLost() not in heard


def test_the_hill_decides_who_leads():
    stage = held((1, 1), (5, 4)).stage
    stage.match.fighters[1].kills = 9
    play(stage.match, 50)
    assert leader_of(stage.match) == 0
    assert stage.standing([0]).figure == "2/7"


@pytest.mark.parametrize(("at", "pointers"), [((3, 3), 0), ((70, 70), 1)])
def test_a_hill_out_of_view_is_pointed_to(at, pointers):
    stage = held(at, (40, 79), rows=["HH".ljust(80, "."), *["." * 80] * 79]).stage
    fighters_and_pointers = drawn(stage).names().count("heading")
    assert fighters_and_pointers == 1 + pointers


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_a_result_is_put_down_to_the_hill(mode):
    window = fake_window()
    play_here(window, rules_of(mode, hill={"seconds_to_win": 7}), 1, lambda: None)
    controller, reasons = window.screens.runner, []
    for ending in ("hill", "time_limit"):
        controller.stage.match.result = Result(0, 1, ending)
        controller.run(0.05)
        reasons.append(controller.screen.reason())
    window.screens.pop_to_root()
    assert reasons == [
        "You held the hill long enough to win.",
        "Time is up, and you held the hill the longest.",
    ]


ARROWS = {"players": {"arrow_speed": 9, "quiver": 2}, "pickups": {"every_seconds": 0.3}}
PAINT = {
    "players": {"queue_commands": True, "step_seconds": 0.2},
    "territory": {"enclose": True, "home_speed_percent": 200},
}


@pytest.mark.parametrize(
    ("mode", "keys", "count"),
    [
        ("arrows", {**ARROWS, "teams": {"count": 3}}, 7),
        ("arrows", {**ARROWS, "waves": {"first_bots": 2}}, 3),
        ("paint", PAINT, 2),
    ],
)
def test_every_optional_rule_is_drawn_at_once_with_pictures_that_exist(mode, keys, count):
    hill = {"seconds_to_win": 60, "move_every_seconds": 2}
    rules = rules_of(mode, arena={"width": 9, "height": 7}, hill=hill, **keys)
    series = Series.new(rules, 1, with_own_bots(rules, people(count)), online=True)
    stage, names = GAMES[mode].stage(StillSession(series, (0,))), set()
    for frame in mashed_frames(series, 1, 250):
        for event in series.step(frame):
            stage.notice(event)
        stage.update(0.05)
        if not series.tick % 10:
            names.update(drawn(stage).names())
    assert {"hill-cell", "hill-next", "switch" if mode == "paint" else "flying-arrow"} <= names
    assert all(scaled(name, 16) for name in names)


@pytest.mark.parametrize("traps", [0, 10])
def test_paints_hints_begin_with_the_hill_and_warn_only_of_spikes_that_exist(traps):
    rules = rules_of("paint", hill={"seconds_to_win": 7}, arena={"trap_percent": traps})
    controller = Mock(session=StillSession(Series.new(rules, 1, people(2)), (0,)), inputs=[])
    controller.window = fake_window()
    goal, step, *_ = PaintScreen(controller).tips_for_rules()
    assert goal.rule == "hill"
    assert ("spikes" in step.text(Keys("", "", ""))) == bool(traps)
