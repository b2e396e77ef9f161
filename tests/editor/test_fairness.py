from random import Random

import pytest

from game.editor.document import MapDocument
from game.editor.fairness import FairnessRun, StartCount
from game.sim.arena import Arena
from game.sim.interface import with_keys
from game.simulate.trial import Outcome

ARENA = Arena.drawn(["S...S", ".....", ".....", ".....", "S...S"])


def judged(rounds, weights, seed=0):
    count, starts = StartCount(ARENA), tuple((cell,) for cell in ARENA.starts)
    for winner in Random(seed).choices(range(4), weights, k=rounds):
        count.add(Outcome(winner, "last_standing", 1, 0, [], starts=starts))
    return count.fairness()


def test_a_start_that_wins_too_often_is_named():
    assert judged(200, [1, 3, 1, 1]).verdict.startswith("Not fair: Start 2 won")


def test_a_fair_map_is_seldom_called_unfair():
    assert sum(bool(judged(100, [1] * 4, seed).is_fair) for seed in range(100)) >= 93


@pytest.mark.parametrize("rounds", [0, 6])
def test_a_few_rounds_prove_nothing(rounds):
    assert judged(rounds, [1, 3, 1, 1]).is_fair is None


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_bots_play_in_the_background(mode):
    rules = with_keys(MapDocument.empty(mode).rules_with_map(), "round", time_limit_seconds=20)
    run = FairnessRun(rules, rounds=3)
    run.wait()
    assert (run.progress, run.failure, run.result.rounds) == (1, "", 3)
    assert run.result.heat.steps
    assert run.result.starts


def test_a_cancelled_run_has_no_result():
    run = FairnessRun(MapDocument.empty("arrows").rules_with_map())
    run.cancel()
    run.wait()
    assert (run.result, run.failure) == (None, "")


def test_against_waves_it_tells_the_wave_and_blames_no_start():
    count, starts = StartCount(ARENA), tuple((cell,) for cell in ARENA.starts)
    for wave in (2, 4, 9):
        count.add(Outcome(0, "humans_dead", 1, 0, [], starts=starts, wave=wave))
    fairness = count.fairness()
    assert (fairness.starts, fairness.is_fair) == ([], True)
    assert fairness.verdict.endswith("about wave 4, and 9 at best.")
