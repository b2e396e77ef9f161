"""Every kind of goal, limit and star, on small staged maps."""

import msgspec
import pytest

from game.sim.challenge.attempt import Attempt
from game.sim.challenge.starting import start_challenge
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE, Frame, Join, Leave, NewRound
from game.sim.games import RULES
from game.sim.grid import DOWN, LEFT, RIGHT
from game.sim.series import RoundEnded
from game.sim.snapshot import SnapshotError, checksum, restore, snapshot

OPEN = ["......."] * 5
TARGET = {"at": [5, 0], "facing": "left", "lives": 1, "level": "still"}


def arrows(rows=OPEN, **keys):
    data = {
        "arena": {"map": rows},
        "players": {"spawn_shield_seconds": 0},
        "extra_life": {"every_seconds": 0},
        "round": {"countdown_seconds": 0, "time_limit_seconds": 10},
        "challenge": {"player": {"at": [0, 0], "facing": "right"}, "bots": [TARGET]} | keys,
    }
    return msgspec.convert(data, RULES["arrows"])


def paint(rows=OPEN, painted=(), **keys):
    pair = {"characters": ["archer", "knight"]}
    sides = {
        "player": pair | {"spawns": [[0, 0], [0, 2]], "painted": painted},
        "rival": pair | {"spawns": [[6, 0], [6, 4]], "level": "still"},
    }
    data = {
        "arena": {"map": rows},
        "players": {"spawn_shield_seconds": 0},
        "round": {"time_limit_seconds": 10},
        "challenge": sides | keys,
    }
    return msgspec.convert(data, RULES["paint"])


def tried(rules, *held, people=1):
    """Each seat holds one input until the result."""
    assert not list(rules.flaws())
    series = start_challenge(rules, ["Ada", "Bo"][:people])
    while not series.match.result:
        assert series.tick < 400
        series.step(Frame(bytes(held).ljust(len(series.seats), b"\0")))
    return series


CRATES = ["..x.x..", *OPEN[1:]]
AT_EACH_OTHER = [{"at": [2, 2], "facing": "right"}, {"at": [5, 2]}]
LYING = {"extra_lives": [[1, 0]], "pickups": [{"at": [3, 0], "kind": "speed"}]}
NEAR = {"characters": ["archer", "knight"], "spawns": [[2, 0], [6, 4]], "level": "still"}
WINS = {
    "arrows win": (arrows(), ACTION),
    "arrows kills": (arrows(goal="kills", count=1, bots=[TARGET, {"at": [3, 3]}]), ACTION),
    "arrows reach": (arrows(goal="reach", cells=[[0, 4], [0, 2]]), DOWN),
    "arrows crates": (arrows(CRATES, goal="crates", count=2), ACTION),
    "arrows collect": (arrows(goal="collect", count=2, **LYING), RIGHT),
    "paint kills": (paint(goal="kills", count=1, rival=NEAR), RIGHT | ACTION),
    "paint reach": (paint(goal="reach", cells=[[3, 0]]), RIGHT),
    "paint paint": (paint(goal="paint", count=3), RIGHT),
    "paint shape": (paint(goal="shape", cells=[[2, 0], [3, 0]]), RIGHT),
}


@pytest.mark.parametrize(("rules", "held"), WINS.values(), ids=WINS)
def test_a_goal_is_reached_by_doing_it_and_not_by_waiting(rules, held):
    won, idle = tried(rules, held), tried(rules)
    assert (won.match.result.ending, won.stars) == ("goal", 3)
    assert won.attempt.seconds < 10
    assert (idle.attempt.failure, idle.attempt.seconds, idle.stars) == ("seconds", 10, 0)


def test_crossfire_counts_only_what_bots_do_to_each_other():
    rules = arrows(goal="crossfire", count=2, bots=[*AT_EACH_OTHER, TARGET])
    assert tried(rules, IDLE, ACTION).stars
    assert tried(rules, ACTION).attempt.crossfire == 0


def test_surviving_takes_the_whole_time():
    rules = arrows(goal="survive")
    assert (tried(rules).attempt.seconds, tried(rules).stars) == (10, 3)
    assert tried(rules, IDLE, ACTION).attempt.failure == "beaten"
    assert tried(paint(goal="survive")).stars == 3


def test_paint_is_won_by_the_lead_when_the_time_is_up():
    won = tried(paint(painted=[[3, 3], [4, 3]]))
    assert (won.attempt.seconds, won.attempt.lead, won.stars) == (10, 2, 3)
    assert tried(paint(), IDLE, LEFT).attempt.failure == "beaten"


def test_a_bots_kill_is_not_the_players():
    series = tried(arrows(goal="kills", count=1, bots=AT_EACH_OTHER), IDLE, ACTION)
    assert (series.attempt.kills, series.stars) == (0, 0)


FAR = {"goal": "reach", "cells": [[3, 3]]}
FAILURES = [
    (arrows(**FAR, limits={"seconds": 2}), [], "seconds", 2.05),
    (arrows(**FAR, limits={"shots": 2}), [ACTION], "shots", 3),
    (arrows(**FAR, limits={"wounds": 1}), [IDLE, ACTION], "wounds", 2),
    (arrows(**FAR, limits={"steps": 2}), [DOWN], "steps", 3),
    (paint(**FAR, limits={"shots": 0}), [RIGHT | ACTION], "shots", 1),
    (paint(**FAR, limits={"steps": 2}), [RIGHT], "steps", 3),
    (paint([".^.....", *OPEN[1:]], **FAR, limits={"wounds": 0}), [RIGHT], "wounds", 1),
    (paint(goal="shape", cells=[[1, 0], [3, 3]], limits={"stray": 1}), [RIGHT], "stray", 2),
]


@pytest.mark.parametrize(("rules", "held", "key", "value"), FAILURES)
def test_passing_a_limit_ends_the_try_at_once(rules, held, key, value):
    series = tried(rules, *held)
    assert (series.match.result.ending, series.attempt.failure) == ("failed", key)
    assert getattr(series.attempt, key) == value


@pytest.mark.parametrize(
    ("two", "three", "stars"),
    [
        ({"shots": 1}, {"kills": 1}, 3),
        ({"shots": 1}, {"kills": 2}, 2),
        ({"shots": 0}, {"kills": 1}, 1),
        ({"collected": 1}, {}, 1),
    ],
)
def test_a_star_takes_its_bounds_and_the_star_before(two, three, stars):
    assert tried(arrows(two_stars=two, three_stars=three), ACTION).stars == stars


def test_two_people_share_the_goal():
    rules = arrows(goal="reach", cells=[[0, 4], [6, 4]], partner={"at": [6, 0]})
    assert tried(rules, DOWN, DOWN, people=2).stars
    assert not tried(rules, DOWN, IDLE, people=2).stars
    rules = paint(goal="shape", cells=[[2, 0], [2, 2]], together=True)
    assert tried(rules, RIGHT, IDLE, RIGHT, people=2).stars
    with pytest.raises(ValueError, match="not a challenge for 2"):
        start_challenge(arrows(), ["Ada", "Bo"])


def test_the_result_stands():
    series = tried(arrows(), ACTION)
    result = series.match.result
    for _ in range(200):
        assert RoundEnded(result) not in series.step(Frame(orders=(NewRound(0),)))
    assert (series.match.result, series.rounds) == (result, 1)


@pytest.mark.parametrize("attempt", [Attempt((0, 5)), Attempt((2,))])
def test_an_attempt_of_other_seats_is_refused(attempt):
    series = start_challenge(paint(together=True), ["Ada", "Bo"])
    series.attempt = attempt
    with pytest.raises(SnapshotError):
        restore(snapshot(series))


def test_a_goal_outside_the_snapshots_arena_is_refused():
    series = start_challenge(paint(), ["Ada"])
    series.match.rules = paint(["." * 9] * 9, goal="shape", cells=[[8, 8]])
    with pytest.raises(SnapshotError):
        restore(snapshot(series))


@pytest.mark.parametrize("name", ["arrows collect", "paint shape"])
def test_a_damaged_snapshot_is_refused_or_plays_on(name):
    original = start_challenge(WINS[name][0], ["Ada"])
    original.step(Frame(bytes([RIGHT])))
    data, dice, played = snapshot(original), Dice.seeded(1), 0
    assert checksum(restore(data)) == checksum(original)
    frames = [Frame(bytes(dice.below(5) | ACTION * (n % 2) for _ in "ab")) for n in range(20)]
    frames += [Frame(orders=(order,)) for order in (Join(1, "New"), Leave(0), NewRound(1))]
    for place in range(len(data)):
        for byte in (dice.below(6), dice.below(256)):
            try:
                series = restore(data[:place] + bytes([byte]) + data[place + 1 :])
            except SnapshotError:
                continue
            for frame in frames:
                series.step(frame)
            played += series.stars >= 0
    assert 0 < played < 2 * len(data)
