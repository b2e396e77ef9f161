"""The kill feed, the deciding moment and the result panel."""

from types import SimpleNamespace

import pytest
from PIL import ImageChops

from game.bots import LEVELS
from game.bots.controller import bot_seat
from game.session.local import LocalSession
from game.sim.arrows.events import Died
from game.sim.frame import ACTION
from game.sim.grid import RIGHT
from game.sim.match import Result, Seat
from game.sim.paint.events import Fallen
from game.sim.series import Series
from game.sim.ticks import TICK_SECONDS
from game.ui.arrows.drawing.score import scores_height
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.games import GAMES
from game.ui.match.results import level_after, level_beaten
from game.ui.running.controller import MatchController
from game.ui.running.stage_holder import StageHolder
from game.ui.stage.kill_feed import KillFeed, clear_of
from game.ui.stage.last_moment import SLOW_MOTION, in_last_moment, moment_seconds
from game.ui.starting.local import play_here
from harness.scenes import Scene, draw
from tests.sim.staging import arrows_match, rules_of
from tests.ui.fake_window import fake_window


def duel(online=False, **round_keys):
    """Ann shoots Cog dead in the first tick."""
    players = {"lives": 1, "spawn_shield_seconds": 0}
    match = arrows_match(((0, 0), RIGHT), ((3, 0), RIGHT), players=players, round=round_keys)
    series = Series(match, [Seat("Ann"), bot_seat(1, "classic")], online, 1, rounds=1)
    return LocalSession(series, [lambda: ACTION])


@pytest.mark.parametrize(
    ("mode", "death", "words"),
    [
        ("arrows", Died(0, (0, 0), (1,)), "Shot by Cog"),
        ("arrows", Died(0, (0, 0), (1, 2)), "Shot by Cog and 3P"),
        ("arrows", Died(1, (0, 0), (0,)), ""),
        ("paint", Fallen(0, 0, (0, 0), "attack", (1,), "bomb"), "Bombed by Cog"),
        ("paint", Fallen(0, 0, (0, 0), "snare", (1,), "snare"), "Snared by Cog"),
        ("paint", Fallen(0, 0, (0, 0), "fall"), "Fell off the edge"),
        ("paint", Fallen(0, 0, (0, 0), "trap"), "Stepped on spikes"),
    ],
)
def test_ones_own_death_is_told_for_two_seconds(mode, death, words):
    session = duel()
    session.series.seats.append(None)
    feed = KillFeed(session, GAMES[mode].cause_of)
    feed.notice([death])
    assert feed.own_death() == words
    session.series.tick += 40
    assert (feed.own_death(), len(feed.recent())) == ("", 1)


def test_a_kill_is_listed_once_though_a_replay_goes_over_it_again():
    holder = StageHolder(session := duel())
    start = session.series.copy()
    for _ in range(2):
        session.series = start.copy()
        holder.advance(TICK_SECONDS)
        assert [(kill.sole_killer, kill.name) for kill in holder.feed.recent()] == [("Ann", "Cog")]


def test_a_row_moves_below_the_figures_that_it_would_cover():
    row = Box(100, 0, 100, 20)
    assert clear_of([Box(0, 0, 40, 40)], row) == row
    assert clear_of([Box(150, 50, 40, 40), Box(90, 10, 40, 40)], row).y == 91


@pytest.mark.parametrize(("calm", "speed"), [(False, SLOW_MOTION), (True, 1)])
def test_the_deciding_moment_is_slowed_unless_motion_is_reduced(calm, speed):
    controller = MatchController.__new__(MatchController)
    controller.window = SimpleNamespace(settings=SimpleNamespace(reduced_motion=calm))
    StageHolder.__init__(controller, duel())
    controller.advance(0.4)
    after_the_held_frame = controller.stage.time
    controller.advance(0.4)
    assert in_last_moment(controller.session.series)
    assert controller.stage.time - after_the_held_frame == pytest.approx(0.4 * speed)


@pytest.mark.parametrize("seconds", [0.5, 1, 5, 60])
def test_the_panel_has_most_of_the_result_time(seconds):
    session = duel(result_seconds=seconds)
    session.advance(TICK_SECONDS)
    assert 0 < moment_seconds(session.series) < min(2, seconds / 3)


def test_only_a_win_offline_beats_a_level():
    won, online, lost = duel(), duel(online=True), duel()
    lost.series.match.result = Result(1, 1, "kill_limit")
    for session in won, online:
        session.advance(TICK_SECONDS)
    assert [level_beaten(one) for one in (won, online, lost)] == ["classic", "", ""]


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_every_level_but_the_top_has_a_next(mode):
    assert [level for level in LEVELS[mode] if not level_after(mode, level)] == ["hard"]


def win(window):
    """End the window's round in a win, and return the result screen once it listens."""
    controller = window.screens.runner
    controller.session.series.match.result = Result(0, 1, "time_limit")
    for _ in range(4):
        controller.run(0.5)
        controller.screen.on_update(0.5)
    return controller.screen


@pytest.mark.parametrize(("mode", "way"), [("arrows", "right"), ("paint", "down")])
def test_a_pad_and_the_mouse_climb_to_the_top_level(mode, way):
    window = fake_window()
    window.ui_canvas.box = Box(0, 0, 960, 720)
    play_here(window, rules_of(mode, bots={"level": "easy"}), 1, lambda: None)
    screen = win(window)
    for command in (way, "action"):
        screen.press(Signal(command, "button", pad=0))
    screen = win(window)
    assert screen.session.series.seats[1].bot == "normal"
    offer = screen.buttons()[1]
    assert offer.label == "Next level: hard"
    screen.click(offer.box.cx, offer.box.cy)
    screen = win(window)
    window.screens.pop_to_root()
    assert (screen.next_level(), screen.note()) == ([], "You beat hard, the top level!")


def crowd(since_result):
    seats = [Seat(f"{'W' * 15}{number}") for number in range(8)]
    series = Series.new(rules_of("arrows"), 1, seats)
    series.match.result, series.since_result = Result(0, 900, "last_standing"), since_result
    return series


def test_the_panel_comes_after_the_moment_and_leaves_eight_scores_in_view(display):
    scenes = [Scene(crowd(ticks), (0, 1), settle=0.1) for ticks in (0, 40)]
    for moment, panel in zip(*draw(scenes, display), strict=True):
        # Two drawings of the same small picture can differ by one level.
        changed = ImageChops.difference(moment, panel).point(lambda level: level > 1)
        _, top, _, _ = changed.getbbox()
        scale = min(moment.width / 960, moment.height / 640)
        assert scores_height(crowd(0)) * scale - 1 <= top < moment.height / 4
