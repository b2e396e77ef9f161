"""Rounds in other processes."""

import multiprocessing

import pytest

from game.sim.paint.rules import PaintRules
from game.simulate import workers
from game.simulate.trial import Trial
from game.simulate.workers import play_rounds


@pytest.fixture
def under_way():
    """The outcomes of a long trial, and the processes that have begun on it."""
    before = set(multiprocessing.active_children())
    outcomes = play_rounds(Trial(PaintRules(), ("random", "random"), 1), 10**6, jobs=2)
    next(outcomes)
    yield outcomes, set(multiprocessing.active_children()) - before
    outcomes.close()


def test_stopping_early_ends_the_workers(under_way):
    outcomes, workers = under_way
    outcomes.close()
    assert [worker.is_alive() for worker in workers] == [False, False]


def test_a_killed_worker_is_an_error_and_no_hang(under_way):
    outcomes, workers = under_way
    workers.pop().kill()
    with pytest.raises(OSError, match="ended early"):
        list(outcomes)
    assert not workers.pop().is_alive()


def test_no_wait_has_more_handles_than_there_are_jobs(monkeypatch):
    """Windows allows 63, and there may be 60 jobs."""
    sizes, wait = [], workers.wait

    def counting(handles, seconds):
        sizes.append(len(handles))
        return wait(handles, seconds)

    monkeypatch.setattr(workers, "wait", counting)
    assert len(list(play_rounds(Trial(PaintRules(), ("random", "random"), 1), 2, jobs=2))) == 2
    assert max(sizes) == 2
