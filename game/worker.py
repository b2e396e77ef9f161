"""A thread for output that may block, such as a full pipe or a slow disk. No tick waits for it."""

import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

_MOST_WAITING = 2000


class Worker:
    """Runs jobs in order. Its thread is a daemon, so a job that never ends cannot stop an exit."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], object]) -> bool:
        """Returns False, and drops the job, if too many are waiting."""
        if has_room := self._jobs.qsize() < _MOST_WAITING:
            self._jobs.put(job)
        return has_room

    def finish(self, seconds: float = 5) -> bool:
        """Wait this long at most for the jobs, and return whether they are done."""
        self._jobs.put(None)
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception:
                # The jobs after it must still run.
                traceback.print_exc()
