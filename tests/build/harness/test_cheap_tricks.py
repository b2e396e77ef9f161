import pytest

from benchmarks.tricks import duel, preset_rules, wins
from game.sim.grid import distance
from game.sim.interface import with_keys
from harness.cheap_tricks import TRICKS, TRIED_IN


@pytest.mark.parametrize("trick", TRIED_IN["paint"])
def test_a_trick_takes_strikers_and_starts_beside_the_opponent(trick):
    cheat, hard = duel(trick, seed=0).teams
    assert cheat.picks == ["knight", "archer"]
    assert list(map(distance, cheat.spawns, hard.spawns)) == [1, 1]


@pytest.mark.parametrize("trick", TRIED_IN["paint"])
def test_a_trick_loses_most_rounds(trick):
    rules = preset_rules("paint")
    assert sum(wins(trick, seed, rules) for seed in range(16)) < 8


@pytest.mark.parametrize(
    ("preset", "trick"),
    [
        ("land-grab", "follower"),
        ("land-grab", "mower"),
        ("paint-the-hill", "sitter"),
        ("paint-the-hill", "squatter"),
    ],
)
def test_a_presets_trick_plays_otherwise_than_hard(preset, trick):
    rules = with_keys(preset_rules(preset), "round", time_limit_seconds=16)
    assert duel(trick, 0, rules).paint != duel("hard", 0, rules).paint


def test_each_trick_is_tried_somewhere():
    assert {trick for tricks in TRIED_IN.values() for trick in tricks} == set(TRICKS)
