"""A port mapping on the home router. miniupnpc blocks, so it runs on a thread of its own."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from secrets import randbelow
from threading import Event, Thread
from typing import Any, Literal, NamedTuple

from game.net.addresses import ServerAddress
from game.net.reach.scope import is_public

State = Literal["searching", "asking", "mapped", "unavailable", "no_router", "private", "refused"]

_LEASE_SECONDS = 1200
_RENEW_SECONDS = 300.0
_DISCOVERY_MS = 1000
"""For each of the four kinds of device that miniupnpc searches for."""
_OTHER_PORTS = 4
_EXIT_SECONDS = 2.0
# miniupnpc raises plain Exceptions, with the names of errors 725 and 718 as their text.
_ONLY_PERMANENT, _TAKEN = "OnlyPermanentLeasesSupported", "ConflictInMappingEntry"

_latest: dict[int, "PortMapper"] = {}
"""By local port."""


class Mapping(NamedTuple):
    state: State
    address: ServerAddress | None = None


def _new_client(bind: str) -> Any:
    """miniupnpc keeps a pointer into `bind`, so the caller must keep that string."""
    return import_module("miniupnpc").UPnP(multicastif=bind or None)


class PortMapper:
    """Keeps a mapping from `start` until `stop`. Any thread may read `mapping`."""

    def __init__(
        self, port: int, bind: str = "", client: Callable[[str], Any] = _new_client
    ) -> None:
        self.mapping = Mapping("searching")
        self._port, self._bind, self._new_client = port, bind, client
        self._lease = _LEASE_SECONDS
        self._outside_port: int | None = None
        self._stopping = Event()
        self._thread = Thread(target=self._run, name="upnp", daemon=True)
        self._previous: PortMapper | None = None

    def start(self) -> None:
        self._previous, _latest[self._port] = _latest.get(self._port), self
        self._thread.start()

    def stop(self) -> None:
        """Returns at once. The thread then removes the mapping."""
        self._stopping.set()

    def finish(self) -> None:
        """Stop, and give the router a moment to remove the mapping, if there may be one."""
        self.stop()
        if self.mapping.state != "searching":
            self._thread.join(_EXIT_SECONDS)

    def _run(self) -> None:
        # Or the last invite's thread could remove the mapping that this one makes.
        if self._previous:
            self._previous.finish()
            self._previous = None
        if (router := self._find_router()) is None:
            return
        self.mapping = Mapping("asking")
        while not self._stopping.is_set():
            self.mapping = self._map(router)
            self._stopping.wait(_RENEW_SECONDS)
        if self._outside_port:
            with suppress(Exception):
                router.deleteportmapping(self._outside_port, "UDP")

    def _find_router(self) -> Any:
        try:
            router = self._new_client(self._bind)
        except (ImportError, OSError):
            self.mapping = Mapping("unavailable")
            return None
        with suppress(Exception):
            router.discoverdelay = _DISCOVERY_MS
            if router.discover():
                router.selectigd()
                return router
        self.mapping = Mapping("no_router")
        return None

    def _map(self, router: Any) -> Mapping:
        try:
            host = router.externalipaddress()
        except Exception:
            return Mapping("refused")
        # Some routers give no address at all when theirs is private.
        if not is_public(host):
            return Mapping("private")
        others = (49152 + randbelow(16384) for _ in range(_OTHER_PORTS))
        for port in (self._outside_port or self._port, *others):
            trouble = self._add(router, port)
            if trouble == _ONLY_PERMANENT:
                self._lease = 0
                trouble = self._add(router, port)
            if trouble is None:
                self._outside_port = port
                return Mapping("mapped", ServerAddress(host, port))
            if trouble != _TAKEN:
                break
            self._outside_port = None
        return Mapping("refused")

    def _add(self, router: Any, port: int) -> str | None:
        """The router's error, if any."""
        inside = self._bind or router.lanaddr
        try:
            router.addportmapping(port, "UDP", inside, self._port, "Gridbrawl", "", self._lease)
        except Exception as error:
            return str(error)
        return None


@atexit.register
def _remove_mappings() -> None:
    for mapper in list(_latest.values()):
        mapper.finish()
