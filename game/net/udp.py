"""The sockets. A datagram that cannot be sent is treated as lost."""

import errno
import select
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, cast

from game.net.address_text import read_host
from game.net.addresses import (
    PORTS,
    NetworkError,
    ServerAddress,
    interfaces,
    is_loopback,
    loopback_only,
    resolve,
)
from game.net.authentication import Address

_MAX_READS = 200
"""The most datagrams read in one call, so that a flood cannot delay a tick."""
_BUFFER = 2048
_EVERYWHERE = ("", "0.0.0.0", "::")


def open_socket(family: socket.AddressFamily) -> socket.socket:
    opened = socket.socket(family, socket.SOCK_DGRAM)
    opened.setblocking(False)
    return opened


def wait(sockets: Sequence[socket.socket], seconds: float) -> None:
    """Until a datagram arrives, or for this long."""
    if sockets:
        select.select(sockets, [], [], max(0, seconds))
    else:
        time.sleep(max(0, seconds))


def arrivals(source: socket.socket) -> Iterator[tuple[bytes, Any] | OSError]:
    """What has come in: datagrams with their senders, and errors about earlier ones sent."""
    for _ in range(_MAX_READS):
        try:
            yield source.recvfrom(_BUFFER)
        except BlockingIOError:
            return
        # Windows reports a closed peer, or too long a datagram, on the next receive.
        except OSError as error:
            yield error


def place_of(address: Address) -> ServerAddress:
    """The host and port of a datagram's sender."""
    return ServerAddress(str(address[0]), cast(int, address[1]))


class ServerSocket:
    """Where a host, or a guest by invite, listens: on IPv4, and on IPv6 where there is that."""

    def __init__(self, number: int | None = None, bind: str = "") -> None:
        """With no number, the first free one of the usual eight. Raises NetworkError."""
        hosts = ("127.0.0.1", "::1") if loopback_only() else ("0.0.0.0", "::")
        self._named = "" if bind in _EVERYWHERE else bind.strip("[]")
        family, first = (socket.AF_INET, hosts[0])
        if self._named:
            family, (first, *_) = min(resolve(ServerAddress(self._named)))
            self._named = read_host(self._named)
        self.bound_to: str = first if self._named else ""
        """The one address that it listens on, or empty for all."""
        self.sockets = [_bind_first_free(family, first, PORTS if number is None else [number])]
        self.number: int = self.sockets[0].getsockname()[1]
        if not self._named:
            with suppress(OSError):
                self.sockets.append(_bind(socket.AF_INET6, hosts[1], self.number))

    def places(self) -> list[ServerAddress]:
        """What others can type to get here."""
        hosts = [self._named] if self._named else [str(one.ip) for one in interfaces()]
        return [ServerAddress(host, self.number) for host in hosts or ["127.0.0.1"]]

    def hosts_among(self, own: Sequence[str]) -> list[str]:
        """Those of this machine's addresses that it listens on."""
        return [self.bound_to] if self.bound_to else [one for one in own if self._socket_for(one)]

    def receive(self) -> list[tuple[bytes, Address]]:
        return [
            one
            for source in self.sockets
            for one in arrivals(source)
            if not isinstance(one, OSError)
        ]

    def send(self, data: bytes, address: Address) -> None:
        # An IPv6 address has four parts, and its socket is the last.
        with suppress(OSError):
            self.sockets[-1 if len(address) == 4 else 0].sendto(data, address)

    def send_to(self, data: bytes, place: ServerAddress, ttl: int | None = None) -> None:
        """To an IP address that has not been heard from. A `ttl` is for IPv4."""
        opened = self._socket_for(place.host)
        if opened is None or (loopback_only() and not is_loopback(place.host)):
            return
        with suppress(OSError):
            if ttl is None:
                opened.sendto(data, place)
                return
            usual = opened.getsockopt(socket.IPPROTO_IP, socket.IP_TTL)
            opened.setsockopt(socket.IPPROTO_IP, socket.IP_TTL, ttl)
            try:
                opened.sendto(data, place)
            finally:
                opened.setsockopt(socket.IPPROTO_IP, socket.IP_TTL, usual)

    def close(self) -> None:
        for opened in self.sockets:
            opened.close()

    def _socket_for(self, host: str) -> socket.socket | None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return next((one for one in self.sockets if one.family == family), None)


class ClientSocket:
    """A client's connection. It tries every address of a name, and keeps the first to answer."""

    def __init__(self, addresses: Sequence[tuple[socket.AddressFamily, Any]]) -> None:
        self.trouble: OSError | None = None
        """The latest error, which may explain a silence."""
        self.sockets: list[socket.socket] = []
        self._addresses = addresses
        self.redial()

    def redial(self) -> None:
        """Start from fresh sockets, in case this machine has moved to another network."""
        self.close()
        for family, address in self._addresses:
            try:
                self.sockets.append(_connect(family, address))
            except OSError as error:
                self.trouble = error

    def receive(self) -> list[bytes]:
        for source in self.sockets:
            received = []
            for arrival in arrivals(source):
                if isinstance(arrival, OSError):
                    self.trouble = arrival
                else:
                    received.append(arrival[0])
            if received:
                self.close(but=source)
                return received
        return []

    def send(self, data: bytes) -> None:
        for opened in self.sockets:
            try:
                opened.send(data)
            except OSError as error:
                self.trouble = self.trouble or error

    def close(self, but: socket.socket | None = None) -> None:
        for opened in self.sockets:
            if opened is not but:
                opened.close()
        self.sockets = [but] if but else []


def _connect(family: socket.AddressFamily, address: Any) -> socket.socket:
    """Once connected, a socket receives only from its peer, and reports ICMP refusals."""
    opened = open_socket(family)
    try:
        opened.connect(address)
    except OSError:
        opened.close()
        raise
    return opened


def _bind(family: socket.AddressFamily, host: str, number: int) -> socket.socket:
    opened = open_socket(family)
    try:
        if family == socket.AF_INET6:
            opened.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        # Without this, Windows lets another program bind the port that a host is using.
        if exclusive := getattr(socket, "SO_EXCLUSIVEADDRUSE", None):
            opened.setsockopt(socket.SOL_SOCKET, exclusive, 1)
        opened.bind((host, number))
    except OSError:
        opened.close()
        raise
    return opened


def _bind_first_free(
    family: socket.AddressFamily, host: str, numbers: Sequence[int]
) -> socket.socket:
    for number in numbers:
        try:
            return _bind(family, host, number)
        except OSError as error:
            # Windows calls a port that is held exclusively, or reserved, forbidden.
            taken = error.errno == errno.EADDRINUSE or (
                number >= 1024 and isinstance(error, PermissionError)
            )
            if not taken:
                cause = f"Cannot listen on {ServerAddress(host, number)}: {error.strerror}."
                raise NetworkError(f"{cause} Check the address and the port.") from error
    which = (
        f"port {numbers[0]} is"
        if len(numbers) == 1
        else f"ports {numbers[0]} to {numbers[-1]} are all"
    )
    raise NetworkError(
        f"UDP {which} in use. Close the other server, or choose another port with --port."
    )
