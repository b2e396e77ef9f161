"""Hosts and clients joined to their sockets, and the loop that keeps them going."""

import socket
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from secrets import randbelow
from threading import Thread
from typing import Any, Protocol

from game.bots.controller import BotController, bot_seat
from game.net.addresses import NetworkError, ServerAddress, resolve
from game.net.client import Client, Ending
from game.net.host import Datagram, Host
from game.net.seating import Bots
from game.net.udp import ClientSocket, ServerSocket, wait
from game.sim.dice import SEEDS
from game.sim.games import Rules
from game.sim.series import Series, TickObserver

_LOCAL_ADDRESS = ("local", 0)
"""The address of a host's own player, whose datagrams never leave the process."""
_RECONNECT_EVERY = 3.0
_LONGEST_WAIT = 0.05

_UPDATE = "You both need the same version of Gridbrawl."
_CAUSES: dict[Ending, str] = {
    "lost": "The host has not answered for 15 seconds.",
    "closed": "The host has closed the game.",
    "protocol": f"That server speaks another version of the protocol. {_UPDATE}",
    "rules": f"That server plays by another version of the rules. {_UPDATE}",
    "bad_snapshot": f"That server sent a match that this version cannot play. {_UPDATE}",
    "other_game": "That server is hosting the other game.",
    "password": "Wrong password, or none given. Ask the host for it.",
    "full": "The game is full. You may watch it.",
    "crowded": "The game has as many watchers as it can take. Try again later.",
}


class Endpoint(Protocol):
    """A host or a client with its transport, as `run` drives it."""

    def pump(self, now: float) -> float:
        """Receive and send all that is due. Returns when more will be."""

    def sockets(self) -> Sequence[socket.socket]: ...

    def close(self) -> None: ...


def run(stations: Sequence[Endpoint], done: Callable[[], bool]) -> None:
    """Pump the endpoints until `done`, and then close them."""
    try:
        while True:
            due = min([endpoint.pump(time.perf_counter()) for endpoint in stations])
            if done():
                return
            sockets = [one for endpoint in stations for one in endpoint.sockets()]
            wait(sockets, min(due - time.perf_counter(), _LONGEST_WAIT))
    finally:
        for endpoint in stations:
            endpoint.close()


class Server:
    """A Host on its socket, with its bots and an in-memory link to its own player."""

    def __init__(
        self,
        rules: Rules,
        port: ServerSocket,
        *,
        seed: int | None = None,
        title: str = "",
        password: str = "",
        owner: bytes = b"",
        witness: TickObserver | None = None,
    ) -> None:
        count = rules.online_bots
        self.port = port
        self.host = Host(
            Series.new(rules, randbelow(SEEDS) if seed is None else seed, online=True),
            time.perf_counter(),
            title=title or rules.name,
            password=password,
            bots=Bots(
                count, lambda number: bot_seat(number, rules.bots.level), BotController().fill_in
            ),
            owner=owner,
            witness=witness,
        )
        self.for_home: deque[bytes] = deque(maxlen=64)
        """Datagrams for the host's own player."""

    def pump(self, now: float) -> float:
        for data, address in self.port.receive():
            self._send(self.host.receive(data, address, now))
        self._send(self.host.update(now))
        return self.host.due

    def from_home(self, data: bytes, now: float) -> None:
        """Take a datagram from the host's own player."""
        self._send(self.host.receive(data, _LOCAL_ADDRESS, now))

    def sockets(self) -> Sequence[socket.socket]:
        return self.port.sockets

    def close(self) -> None:
        self._send(self.host.close())
        self.port.close()

    def _send(self, datagrams: Sequence[Datagram]) -> None:
        for data, address in datagrams:
            if address == _LOCAL_ADDRESS:
                self.for_home.append(data)
            else:
                self.port.send(data, address)


class LocalClient:
    """A host's own player: a client like any other, but with no network in between."""

    def __init__(self, client: Client, server: Server) -> None:
        self.client, self._server = client, server

    def pump(self, now: float) -> float:
        for data in self.client.update(now):
            self._server.from_home(data, now)
        while self._server.for_home:
            for data in self.client.receive(self._server.for_home.popleft(), now):
                self._server.from_home(data, now)
        return self.client.due

    def sockets(self) -> Sequence[socket.socket]:
        return ()

    def close(self) -> None:
        self._server.for_home.clear()

    def cause(self) -> str:
        return _CAUSES["closed"]


class RemoteClient:
    """A client that reaches its host over the network."""

    def __init__(self, client: Client, place: ServerAddress) -> None:
        self.client, self.place = client, place
        self._socket: ClientSocket | None = None
        self._connected_at = time.perf_counter()
        self._lookup: Future[Sequence[tuple[socket.AddressFamily, Any]]] = Future()
        # A look-up cannot be given a time limit or be cancelled, so it runs on a daemon thread.
        Thread(target=self._look_up, name="look-up", daemon=True).start()

    def pump(self, now: float) -> float:
        if self._socket is None:
            return self._connect(now)
        answers = [
            answer for data in self._socket.receive() for answer in self.client.receive(data, now)
        ]
        if not self.client.is_quiet(now):
            self._connected_at = now
        elif now - self._connected_at > _RECONNECT_EVERY:
            self._connected_at = now
            self._socket.redial()
        for data in [*answers, *self.client.update(now)]:
            self._socket.send(data)
        return self.client.due

    def sockets(self) -> Sequence[socket.socket]:
        return self._socket.sockets if self._socket else ()

    def close(self) -> None:
        if self._socket:
            for data in self.client.close():
                self._socket.send(data)
            self._socket.close()

    def cause(self) -> str:
        """Why the client has ended, and what to do about it."""
        if self.client.ending in _CAUSES:
            return _CAUSES[self.client.ending]
        if self._lookup.done() and self._lookup.exception():
            return str(self._lookup.exception())
        if self._socket is None:
            return f"The name {self.place.host} did not resolve in time. Check your connection."
        if isinstance(self._socket.trouble, ConnectionError):
            return f"{self.place} refused: no game is hosted on that port."
        if self._socket.trouble:
            return f"{self.place} cannot be reached: {self._socket.trouble.strerror}."
        return f"{self.place} is silent. Check the address, the host's firewall and its router."

    def _look_up(self) -> None:
        try:
            self._lookup.set_result(resolve(self.place))
        except NetworkError as error:
            self._lookup.set_exception(error)

    def _connect(self, now: float) -> float:
        if self.client.ending:
            return now + _LONGEST_WAIT
        if not self._lookup.done():
            # Keep the connect timeout running during the DNS look-up.
            self.client.update(now)
        elif self._lookup.exception():
            self.client.ending = "no_answer"
        else:
            self._socket = ClientSocket(self._lookup.result())
        return now + 0.002
