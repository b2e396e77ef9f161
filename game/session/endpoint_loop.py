"""Keeps a session's endpoints going: on a thread in real time, or step by step without one."""

import time
from collections.abc import Callable, Sequence
from threading import Event as Flag
from threading import Thread

from game.session.endpoints import Endpoint, pump_until

_LEAST_STEP = 1e-6


class EndpointLoop:
    """Its clock never jumps. While no thread runs, it moves only in `advance`."""

    def __init__(self, endpoints: Sequence[Endpoint], after_pump: Callable[[], bool]) -> None:
        """`after_pump` returns whether the session has ended."""
        self.failure: Exception | None = None
        self._endpoints, self._after_pump = endpoints, after_pump
        self._now = time.perf_counter()
        self._offset = 0.0
        self._thread: Thread | None = None
        self._stopping = Flag()

    @property
    def is_threaded(self) -> bool:
        return self._thread is not None

    def now(self) -> float:
        return time.perf_counter() - self._offset if self._thread else self._now

    def advance(self, seconds: float) -> None:
        """Let this much time pass, on the caller's thread."""
        end = self._now + seconds
        while True:
            due = min([endpoint.pump(self._now) for endpoint in self._endpoints])
            self._after_pump()
            if due > end:
                break
            self._now = max(due, self._now + _LEAST_STEP)
        self._now = max(self._now, end)

    def start_thread(self) -> None:
        self._offset = time.perf_counter() - self._now
        self._stopping.clear()
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def stop_thread(self) -> None:
        if self._thread:
            self._stopping.set()
            self._thread.join()
            self._now, self._thread = self.now(), None

    def close(self) -> None:
        self.stop_thread()
        self._close_endpoints()

    def _run(self) -> None:
        try:
            pump_until(
                self._endpoints, lambda: self._after_pump() or self._stopping.is_set(), self.now
            )
        except Exception as error:
            self.failure = error
        if not self._stopping.is_set():
            self._close_endpoints()

    def _close_endpoints(self) -> None:
        endpoints, self._endpoints = self._endpoints, ()
        for endpoint in endpoints:
            endpoint.close()
