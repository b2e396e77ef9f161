import pytest

from benchmarks.tricks import duel
from game.sim.grid import distance
from harness.cheap_tricks import TRICKS


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_takes_strikers_and_starts_beside_the_opponent(trick):
    cheat, hard = duel(trick, seed=0).teams
    assert cheat.picks == ["knight", "archer"]
    assert list(map(distance, cheat.spawns, hard.spawns)) == [1, 1]


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_loses_most_rounds(trick):
    assert sum(duel(trick, seed).result.winner == seed % 2 for seed in range(16)) < 8
