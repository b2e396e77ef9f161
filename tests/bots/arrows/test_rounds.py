"""Whole rounds between bots."""

from pathlib import Path

import pytest

from game.bots.controller import BotController, bot_seat
from game.files.rules.loading import load_rules
from game.sim.arrows.events import Shot, Stepped
from game.sim.frame import Frame
from game.sim.series import Series
from tests.sim.staging import rules_of

DEFAULT = rules_of("arrows")


def fight(levels, seed, rules=DEFAULT):
    """A round's result, if it has one within five minutes, and its events, each with its tick."""
    seats = [bot_seat(number, level) for number, level in enumerate(levels)]
    series, crew, events = Series.new(rules, seed, seats), BotController(), []
    while not series.match.result and series.tick < 6000:
        frame = crew.fill_in(series, Frame(bytes(len(seats))))
        events += [(series.tick, event) for event in series.step(frame)]
    return series.match.result, events


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "pair", [("easy", "classic"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")]
)
def test_each_level_beats_the_one_below(pair, seat):
    winners = [fight(pair[::-1] if seat else pair, seed)[0].winner for seed in range(20)]
    assert winners.count(seat) >= 14


@pytest.mark.parametrize("levels", [["easy"] * 2, ["hard"] * 2, ["hard"] * 8])
@pytest.mark.parametrize(
    "sections",
    [
        {"arena": {"width": 5, "height": 5, "obstacle_percent": 0}},
        {"arena": {"width": 5, "height": 5, "obstacle_percent": 40}},
        {"arena": {"obstacle_percent": 40}},
        {"players": {"step_seconds": 0, "shot_cooldown_seconds": 0}},
        {"players": {"shot_cooldown_seconds": 10, "lives": 1}},
        {"players": {"step_seconds": 10}, "arena": {"width": 7, "height": 7}},
        {"extra_life": {"every_seconds": 1}},
        {"players": {"spawn_shield_seconds": 2}, "round": {"respawn": "always", "kill_limit": 3}},
    ],
)
def test_rounds_end_under_any_rules(sections, levels):
    assert fight(levels, 1, rules_of("arrows", **sections))[0]


def test_two_bots_find_each_other_in_the_largest_and_densest_arena():
    rules = rules_of("arrows", arena={"width": 200, "height": 200, "obstacle_percent": 40})
    assert fight(["hard"] * 2, 1, rules)[0]


def test_the_maze_is_won_by_kills():
    rules = load_rules(Path(__file__).parents[3] / "config" / "maze.yaml").rules
    assert fight(["hard"] * 2, 1, rules)[0].ending == "kill_limit"


def test_a_seed_gives_one_round():
    assert fight(["hard", "easy"], 5) == fight(["hard", "easy"], 5) != fight(["hard", "easy"], 6)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_walks_straight_back_only_after_a_shot_or_a_pause(level):
    pauses = []
    for seed in range(10):
        _, events = fight([level, "random"], seed)
        own = [(tick, e) for tick, e in events if isinstance(e, Shot | Stepped) and e.seat == 0]
        for (tick, out), (later, back), (_, then) in zip(own, own[1:], own[2:], strict=False):
            if type(out) is type(back) is Stepped and then.origin == out.origin:
                pauses.append(later - tick)
    assert min(pauses) >= 12
