"""A STUN client (RFC 8489) with no I/O: it learns how a socket looks from the internet."""

import struct
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from ipaddress import IPv4Address
from math import inf
from secrets import token_bytes
from typing import Literal, NamedTuple

from game.net.addresses import ServerAddress
from game.net.reach.scope import is_public

Lookups = Mapping[str, Future[ServerAddress | None]]
"""Each server as the settings name it, and its address once DNS has given one."""
Verdict = Literal["asking", "steady", "random", "silent"]

KEEP_ALIVE_SECONDS = 10.0
"""A router forgets a mapping after 30 seconds of silence, so two in a row may be lost."""
_RETRY_SECONDS = 0.4
_PATIENCE = 4.0
_PATIENCE_FOR_SECOND = 1.5
_COOKIE = bytes.fromhex("2112a442")
_REQUEST, _SUCCESS = b"\x00\x01", b"\x01\x01"
_XOR_MAPPED_ADDRESS = 0x20
_HEADER_BYTES = 20


class Outgoing(NamedTuple):
    data: bytes
    address: ServerAddress
    ttl: int | None = None


def is_stun(data: bytes) -> bool:
    return data[:2] == _SUCCESS and data[4:8] == _COOKIE


class StunClient:
    """Asks every server. A router that shows each another port picks its ports at random."""

    def __init__(self, lookups: Lookups, now: float, ttls: tuple[int, ...] = ()) -> None:
        """It also asks with each of the `ttls`, to learn whether a server is that near."""
        self.names = " and ".join(lookups)
        self.verdict: Verdict = "asking"
        self.address: ServerAddress | None = None
        self.hops = inf
        """The least of the `ttls` that was answered."""
        self._lookups, self._ttls = lookups, ttls
        self._requests: dict[tuple[ServerAddress, int | None], bytes] = {}
        self._seen_as: dict[ServerAddress, ServerAddress] = {}
        self._deadline = now + _PATIENCE
        self._sent_at: dict[ServerAddress, float] = {}

    def update(self, now: float) -> list[Outgoing]:
        """Once there is a verdict, the requests only keep the router's mapping alive."""
        lookups = self._lookups.values()
        found = [server for one in lookups if one.done() and (server := one.result())]
        servers = list(dict.fromkeys(found))
        is_whole = all(one.done() for one in lookups) and len(self._seen_as) == len(servers)
        if self.verdict == "asking" and (is_whole or now >= self._deadline):
            views = len(set(self._seen_as.values()))
            self.verdict = "random" if views > 1 else "steady" if views else "silent"
        if self.verdict in ("random", "silent"):
            return []
        is_asking = self.verdict == "asking"
        pause = _RETRY_SECONDS if is_asking else KEEP_ALIVE_SECONDS
        due = [one for one in servers if now - self._sent_at.get(one, -inf) >= pause]
        self._sent_at.update(dict.fromkeys(due, now))
        ttls = (*self._ttls, None) if is_asking else (None,)
        return [self._request(server, ttl) for server in due for ttl in ttls]

    def receive(self, data: bytes, source: ServerAddress, now: float) -> None:
        if self.verdict in ("random", "silent"):
            return
        for (server, ttl), transaction in self._requests.items():
            if (server, transaction) == (source, data[8:_HEADER_BYTES]):
                for address in _mapped_addresses(data):
                    self.address = self._seen_as[server] = address
                    self.hops = min(self.hops, ttl or inf)
                    self._deadline = min(self._deadline, now + _PATIENCE_FOR_SECOND)

    def _request(self, server: ServerAddress, ttl: int | None) -> Outgoing:
        transaction = self._requests.setdefault((server, ttl), token_bytes(12))
        return Outgoing(_REQUEST + bytes(2) + _COOKIE + transaction, server, ttl)


def _mapped_addresses(response: bytes) -> Iterator[ServerAddress]:
    rest = response[_HEADER_BYTES:]
    while len(rest) >= 4:
        kind, length = struct.unpack_from("!HH", rest)
        value, rest = rest[4 : 4 + length], rest[4 + length + -length % 4 :]
        if kind == _XOR_MAPPED_ADDRESS and len(value) == 8:
            port = int.from_bytes(value[2:4]) ^ int.from_bytes(_COOKIE[:2])
            host = str(IPv4Address(int.from_bytes(value[4:]) ^ int.from_bytes(_COOKIE)))
            if port and is_public(host):
                yield ServerAddress(host, port)
