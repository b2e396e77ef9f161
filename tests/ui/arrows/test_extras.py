"""How pickups, crates and the closing ring are shown."""

from itertools import combinations, product
from unittest.mock import MagicMock

import pytest
from msgspec import convert
from PIL import ImageChops, ImageStat

from game.sim.arrows.events import Died, Hit
from game.sim.arrows.pickups import KINDS, ArrowsPickups, Pickup
from game.sim.arrows.ring import close_in
from game.sim.arrows.rules import ArrowsRules
from game.sim.arrows.shooting import shoot
from game.sim.frame import ACTION
from game.sim.grid import DOWN, RIGHT
from game.sim.match import Seat
from game.sim.series import Series
from game.sim.ticks import ticks
from game.ui.arrows.drawing.aim import lines_of_fire, lives_at_stake
from game.ui.arrows.drawing.notices import notices_for
from game.ui.arrows.drawing.pickups import LOOKS
from game.ui.arrows.drawing.ring import closing_cells, safe_box
from game.ui.arrows.drawing.scenery import ground_signs
from game.ui.arrows.drawing.sightings import sighting
from game.ui.arrows.drawing.stage import ArrowsStage
from game.ui.arrows.game import ARROWS
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.pictures import scaled
from harness.scenes import SMALL, Scene, StillSession, draw

MAP = (
    "...........",
    "x..........",
    "...........",
    "....x.#....",
    "...........",
    "...........",
    "...........",
)


def staged(*cells, pickup="", rows=MAP):
    """Seat 0 holds the pickup and faces right. The others' bows are not ready."""
    rules = {"arena": {"map": rows}, "round": {"shrink_after_seconds": 5}}
    seats = [Seat(f"Player {seat}") for seat in range(len(cells))]
    series = Series.new(convert(rules, ArrowsRules), 1, seats, online=True)
    for seat, cell in enumerate(cells):
        fighter = series.match.fighters[seat]
        fighter.at, fighter.facing, fighter.shield_until = cell, DOWN if seat else RIGHT, 0
        fighter.next_shot = ticks(600) * bool(seat)
    if pickup:
        series.match.fighters[0].hold(pickup, ticks(ArrowsPickups().effects[pickup].seconds))
    return series


def fire(match):
    return shoot(match, match.living(), bytes([ACTION] * 8))


def close_a_ring(match):
    match.tick = max(match.tick, ticks(5))
    match.tick += match.ring_wait - 1
    events = close_in(match)
    match.tick += 1
    return events


def pictures_by_cell(stage):
    camera, whole = Camera(50, 50, 40), Box(0, 0, 1000, 800)
    canvas = MagicMock(
        high_contrast=False, box=whole, visible=whole, calm=True, scale=1, sign_scale=1
    )
    canvas.width_of = lambda text, size: len(text) * size * 0.55
    stage.draw_arena(canvas, camera)
    found = {}
    for call in canvas.image.call_args_list:
        name, x, y, _ = call.args
        found.setdefault(camera.cell_at(x, y), []).append(name)
    return found


def stage_of(series):
    stage = ArrowsStage(StillSession(series, (0,)))
    stage.ground = MagicMock()
    return stage


def test_every_kind_has_a_picture_with_an_outline_of_its_own():
    assert list(LOOKS) == list(KINDS)
    outlines = [scaled(look.picture, 24).getchannel("A") for look in LOOKS.values()]
    for pair in combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(*pair)).mean[0] > 255 * 0.15


@pytest.mark.parametrize(
    ("pickup", "victims"),
    [("", set()), ("pierce", {1, 2}), ("spread", {3}), ("corner", {4}), ("rapid", set())],
)
def test_the_lines_and_the_edge_marks_name_those_whom_the_shot_hits(pickup, victims):
    match = staged((1, 3), (5, 3), (8, 3), (7, 4), (3, 6), pickup=pickup).match
    lines = lines_of_fire(match, dict(match.living()))
    assert lives_at_stake(lines) == dict.fromkeys(victims, 1)
    assert set(sighting(match, 0, match.fighters[0], (1, 3)).aims_at) == victims
    assert {event.seat for event in fire(match) if isinstance(event, Hit)} == victims


def test_a_line_is_red_on_both_sides_of_a_corner():
    match = staged((1, 3), (3, 6), pickup="corner").match
    lines = lines_of_fire(match, dict(match.living()))
    assert [line.cells for line in lines if line.is_aimed] == [
        [(2, 3), (3, 3)],
        [(3, 3), (3, 4), (3, 5)],
    ]


def test_a_fighter_shows_a_new_or_ending_pickup_in_a_circle_that_runs_down():
    stage = stage_of(staged((1, 3), (3, 6), pickup="speed"))
    assert pictures_by_cell(stage)[0, 3].count("timer-arc") == 12
    stage.match.tick = stage.match.fighters[0].pickup_until // 2
    assert "pickup-speed" not in pictures_by_cell(stage).get((0, 3), ())
    stage.match.tick = stage.match.fighters[0].pickup_until * 11 // 12 + 1
    here = pictures_by_cell(stage)[0, 3]
    assert ("pickup-speed" in here, here.count("timer-arc")) == (True, 1)


def test_a_last_life_behind_a_shield_gets_no_skull():
    stage = stage_of(staged((1, 2), (5, 2)))
    victim = stage.match.fighters[1]
    victim.lives = 1
    assert "skull" in pictures_by_cell(stage)[6, 1]
    victim.hold("shield", 100)
    assert "aimed-at" in pictures_by_cell(stage)[6, 1]


def test_only_the_taker_is_told_and_not_for_long():
    match = staged((1, 3), (3, 6), pickup="shield").match
    assert [one.text for one in notices_for(match, {0: "Ada"})] == ["Shield: stops the next arrow"]
    assert notices_for(match, {0: "Ada", 1: "Bo"})[0].text.startswith("Ada has Shield")
    assert not notices_for(match, {1: "Bo"})
    match.tick = ticks(4)
    assert not notices_for(match, {0: "Ada"})


def test_the_ground_follows_crates_and_rings_to_the_end():
    match = staged((1, 3), (3, 5)).match
    assert match.arena.rows(ground_signs(match)) == list(MAP)
    fire(match)
    assert match.arena.rows(ground_signs(match))[3] == "......#...."
    while not match.is_closed_in:
        close_a_ring(match)
        signs = ground_signs(match)
        assert len(signs) == 77
        for cell in product(range(11), range(7)):
            closed = match.ring_of(cell) < match.rings
            assert signs[match.arena.index(cell)] == (
                ord("C") if closed else match.terrain.at(cell)
            )


def test_going_back_in_time_puts_a_crate_back():
    series = staged((1, 3), (3, 5))
    stage, before = stage_of(series), series.match.copy()
    fire(series.match)
    for _ in range(3):
        pictures_by_cell(stage)
    series.match = before
    stage.cut()
    pictures_by_cell(stage)
    assert [call.args[0].count(b"x") for call in stage.ground.show.call_args_list] == [1, 2]


def test_the_cracked_cells_are_those_that_close_next():
    stage = stage_of(staged((0, 3), (3, 3)))
    match = stage.match
    assert safe_box(match) is None
    assert not closing_cells(match, (0, 0), (10, 6))
    match.tick = ticks(5)
    found = pictures_by_cell(stage)
    cracked = {cell for cell, names in found.items() if "closing" in names}
    assert "skull" in found[1, 2]
    assert safe_box(match) == Box(1, 1, 9, 5)
    assert "closing" in notices_for(match, {})[0].text
    (death,) = (event for event in close_a_ring(match) if isinstance(event, Died))
    assert ARROWS.cause_of(death, "").label == "fell as the ring closed"
    assert cracked == {cell for cell in product(range(11), range(7)) if match.ring_of(cell) < 1}


def test_only_the_cracks_in_view_are_drawn():
    match = staged((1, 3), (3, 5), rows=["." * 200] * 200).match
    match.tick = ticks(5)
    assert closing_cells(match, (-5, 50), (20, 52)) == [(0, 50), (0, 51), (0, 52)]
    assert not closing_cells(match, (50, 50), (80, 80))


def test_the_real_window_draws_it_all_and_reduced_motion_stills_it(display):
    series = staged((2, 3), (5, 3), (8, 3), pickup="pierce")
    series.match.pickups = tuple(Pickup((2 + n, 4), kind) for n, kind in enumerate(KINDS))
    events = [*fire(series.match), *close_a_ring(series.match)]
    series.match.tick += series.match.ring_wait - 2
    scenes = [
        Scene(series, settle=0, events=events, after=after, calm=calm)
        for calm, after in product((True, False), (3, 3.3))
    ]
    below_the_fighters = (0, 345, *SMALL)
    pictures = (row[0].crop(below_the_fighters) for row in draw(scenes, display, [SMALL]))
    calm, calm_later, lively, lively_later = pictures
    assert ImageChops.difference(calm, calm_later).getbbox() is None
    assert ImageChops.difference(lively, lively_later).getbbox()
