"""The endpoints of 0.1.0, where a host's own player was a client like any other."""

import socket
from collections import deque
from collections.abc import Callable, Sequence

from game.compat.members import add_old_member
from game.compat.net.client import Client
from game.net.addresses import ServerAddress
from game.net.lockstep import Datagram, host
from game.net.udp import ServerSocket
from game.party.commands import Commands
from game.party.party import Party
from game.session.transport import remote, server
from game.session.transport.loop import Endpoint as Endpoint
from game.session.transport.loop import run as _run
from game.session.transport.remote import CAUSES as CAUSES
from game.sim.frame import NewRound
from game.sim.games import Rules
from game.sim.series import TickObserver

_HOME = ("local", 0)

add_old_member(host, "Host.guests", "connections")


def run(stations: Sequence[Endpoint], done: Callable[[], bool]) -> None:
    _run(stations, done)


class Server(server.Server):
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
        then: Sequence[Rules] = (),
        log: Callable[[str], None] = lambda text: None,
    ) -> None:
        party = Party([rules, *then], seed, on_tick=witness, log=log)
        super().__init__(party, port, title, password)
        self.for_home: deque[bytes] = deque(maxlen=256)
        self.for_local_clients = self.for_home
        self._owner, self._awaits_owner = owner, bool(owner)

    def from_home(self, data: bytes, now: float) -> None:
        self._send(self.host.receive(data, _HOME, now))

    def pump(self, now: float) -> float:
        if owner := self.host.connections.get(self._owner):
            self._awaits_owner = False
            while owner.orders and isinstance(owner.orders[0], NewRound):
                owner.take_order()
                Commands(self.party).new_round()
        # The owner is 1P, so nobody is seated first.
        return now + 0.002 if self._awaits_owner else super().pump(now)

    def _send(self, datagrams: Sequence[Datagram]) -> None:
        self.for_home += [data for data, address in datagrams if address == _HOME]
        super()._send([one for one in datagrams if one[1] != _HOME])


class LocalClient:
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
        return CAUSES["closed"]


class RemoteClient(remote.RemoteClient):
    def __init__(self, client: Client, place: ServerAddress) -> None:
        super().__init__(client, place, client.give_up_password())


Station, HomePlayer, Caller = Endpoint, LocalClient, RemoteClient
