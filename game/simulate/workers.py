"""A trial's rounds, shared out among processes.

Not a pool from the standard library: one kind hangs when a worker is killed, and the other makes
Ctrl+C wait for the rounds under way.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from threading import current_thread, main_thread
from typing import cast

from game.simulate.trial import Outcome, Trial

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MAX_JOBS = 60
"""Windows cannot wait for more pipes at once."""
_ASK_EVERY_SECONDS = 0.05


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_rounds(trial: Trial, rounds: int, jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes, in the order in which they end. Closing this ends the workers."""
    if min(jobs, rounds) == 1:
        yield from map(trial.play, range(rounds))
    else:
        yield from play_rounds_in_workers(trial, rounds, jobs)


def play_rounds_in_workers(
    trial: Trial, rounds: int, jobs: int, should_stop: Callable[[], bool] = lambda: False
) -> Generator[Outcome, None, None]:
    """Always plays in other processes. Once `should_stop`, the rounds under way are dropped."""
    jobs = min(jobs, rounds, MAX_JOBS)
    with ExitStack() as workers:
        sentinels = dict(workers.enter_context(_worker()) for _ in range(jobs))
        busy = list(sentinels)
        try:
            for number, pipe in enumerate(busy):
                pipe.send(trial)
                pipe.send(number)
            unplayed = iter(range(jobs, rounds))
            while busy and not should_stop():
                ready = wait(busy, _ASK_EVERY_SECONDS)
                # On Windows, the pipe of a worker that died while starting stays open. This is a
                # second call because one call there takes at most 63 handles.
                if wait([sentinels[pipe] for pipe in busy], 0):
                    raise EOFError
                for pipe in cast("list[Connection]", ready):
                    outcome = pipe.recv()
                    if (following := next(unplayed, None)) is None:
                        busy.remove(pipe)
                    else:
                        pipe.send(following)
                    yield outcome
        except (EOFError, ConnectionError):
            raise OSError("a process that was playing rounds ended early; try --jobs 1") from None


@contextmanager
def _worker() -> Iterator[tuple[Connection, int]]:
    """The pipe to a new worker, and the handle that is ready once that worker has ended."""
    # Spawned on every system, so that what works on one works on all.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)
    with theirs, ExitStack() as afterwards:
        if current_thread() is main_thread():
            # A worker inherits this, and so ignores Ctrl+C even while it starts.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            afterwards.callback(signal.signal, signal.SIGINT, handler)
        process.start()
    try:
        yield ours, process.sentinel
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(pipe: Connection) -> None:
    # On Windows it is not inherited.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A closed pipe means that the parent was killed, so the worker ends quietly.
    with suppress(EOFError, ConnectionError):
        trial = pipe.recv()
        while True:
            pipe.send(trial.play(pipe.recv()))
