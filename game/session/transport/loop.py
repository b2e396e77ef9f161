"""What a host or a client with its transport must do, and the loop that keeps them going."""

import socket
import time
from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import Protocol

from game.net.udp import wait
from game.session.transport.timer_resolution import fine_timer_resolution

LONGEST_WAIT = 0.05


class Endpoint(Protocol):
    """A host or a client with its transport, as `run` drives it."""

    def pump(self, now: float) -> float:
        """Receive and send all that is due. Returns when more will be."""

    def sockets(self) -> Sequence[socket.socket]: ...

    def close(self) -> None: ...


def run(endpoints: Sequence[Endpoint], done: Callable[[], bool]) -> None:
    """Pump the endpoints until `done`, which is asked after each pump. Then close them."""
    try:
        with fine_timer_resolution():
            while True:
                due = min([endpoint.pump(time.perf_counter()) for endpoint in endpoints])
                if done():
                    return
                sockets = [one for endpoint in endpoints for one in endpoint.sockets()]
                wait(sockets, min(due - time.perf_counter(), LONGEST_WAIT))
    finally:
        for endpoint in endpoints:
            endpoint.close()


class NetworkThread:
    """Runs an endpoint beside a window. Windows stops the main loop while a window is dragged."""

    def __init__(self, endpoint: Endpoint, done: Callable[[], bool]) -> None:
        self._failure: Exception | None = None
        self._stopping = Event()
        self._thread = Thread(target=self._run, args=(endpoint, done), name="network", daemon=True)
        self._thread.start()

    def check(self) -> None:
        """Raises what the thread died of, if it has."""
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        """Returns once the endpoint is closed."""
        self._stopping.set()
        self._thread.join()

    def _run(self, endpoint: Endpoint, done: Callable[[], bool]) -> None:
        try:
            run([endpoint], lambda: done() or self._stopping.is_set())
        except Exception as error:
            self._failure = error
