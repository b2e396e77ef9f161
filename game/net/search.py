"""Finding servers on this machine and on every network that it is on."""

import socket
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.net import discovery, local_network
from game.net.addresses import PORTS, ServerAddress, interfaces, loopback_only
from game.net.binding import open_socket
from game.net.lockstep import wire
from game.net.routes import default_addresses
from game.net.udp import arrivals
from game.sim.games import RULES
from game.sim.printable import without_controls

SEARCH_SECONDS = 1.9
_PROBE_EVERY = 0.2
_WAIT_FOR_OTHERS = 0.45
_MOST_LISTED = 32


class Listing(NamedTuple):
    """A server that answered a search."""

    place: ServerAddress
    found: discovery.Found | None
    """None for a server of another protocol, which cannot say more."""


class Search:
    """One broadcast search for servers. Poll it until it is done; it never blocks."""

    def __init__(self, mode: str, now: float) -> None:
        """An empty `mode` finds servers of either game."""
        self._modes = ["", mode] if mode else ["", *RULES]
        self._ends_at, self._probe_at = now + SEARCH_SECONDS, now
        self._ends_by = now + local_network.ANSWER_SECONDS
        self.is_denied = False
        """Whether macOS kept the latest probes off the local network."""
        self._listings: dict[object, Listing] = {}
        own, defaults = interfaces(), default_addresses()
        self._targets = ["127.0.0.1", *(str(one.network.broadcast_address) for one in own)]
        # macOS denies no send to a VPN, whose network is mostly a single address.
        lans = [one for one in own if one.network.num_addresses > 2]
        lan = min(lans, key=lambda one: str(one.ip) not in defaults, default=None)
        self._lan_target = str(lan.network.broadcast_address) if lan else ""
        self.socket = open_socket(socket.AF_INET)
        if loopback_only():
            self.socket.bind(("127.0.0.1", 0))
        else:
            # This one leaves by a single interface, but also reaches a host whose mask differs.
            self._targets.append("255.255.255.255")
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)

    def poll(self, now: float) -> list[Listing] | None:
        """The servers, once the search is over."""
        if now >= self._probe_at:
            self._probe_at = now + _PROBE_EVERY
            self._probe()
            if self.is_denied and not self._listings:
                self._ends_at = min(now + SEARCH_SECONDS, self._ends_by)
        for arrival in arrivals(self.socket):
            if not isinstance(arrival, OSError) and len(self._listings) < _MOST_LISTED:
                self._note(arrival[0], ServerAddress(*arrival[1]), now)
        if now < self._ends_at:
            return None
        self.close()
        return list(self._listings.values())

    def close(self) -> None:
        self.socket.close()

    def _probe(self) -> None:
        probe, errors = wire.encode(discovery.Probe()), {}
        for target, port in product(self._targets, PORTS):
            try:
                self.socket.sendto(probe, (target, port))
            except OSError as error:
                errors[target] = error
        self.is_denied = local_network.is_denial(errors.get(self._lan_target))

    def _note(self, data: bytes, place: ServerAddress, now: float) -> None:
        answer = discovery.decode(data) or wire.decode(data)
        if isinstance(answer, discovery.Found) and answer.mode in self._modes:
            found = replace(answer, name=without_controls(answer.name))
            self._listings.setdefault(answer.server, Listing(place, found))
            self._ends_at = min(self._ends_at, now + _WAIT_FOR_OTHERS)
        elif isinstance(answer, wire.OtherProtocol):
            self._listings.setdefault(place, Listing(place, None))
