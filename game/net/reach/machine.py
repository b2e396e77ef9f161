"""What the system knows: this machine's addresses, and those of the STUN servers."""

import socket
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import IPv4Interface, IPv6Interface, ip_interface
from threading import Thread

import ifaddr

from game.net.address_text import read_address
from game.net.addresses import NetworkError, ServerAddress, loopback_only, resolve
from game.net.reach.stun import Lookups

_STUN_PORT = 3478
_MOST_SERVERS = 3


def own_interfaces() -> list[IPv4Interface | IPv6Interface]:
    """Of both IP versions, without loopback."""
    if loopback_only():
        return []
    try:
        ips = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    except OSError:
        return []
    found = dict.fromkeys(
        ip_interface(f"{ip.ip if ip.is_IPv4 else ip.ip[0]}/{ip.network_prefix}") for ip in ips
    )
    return [one for one in found if not one.is_loopback]


def look_up(servers: Sequence[str]) -> Lookups:
    """Returns at once. DNS can block for long, so each name has a daemon thread."""
    lookups: Lookups = {name: Future() for name in servers[:_MOST_SERVERS]}
    for name, result in lookups.items():
        Thread(target=_resolve, args=(name, result), name="look-up", daemon=True).start()
    return lookups


def _resolve(name: str, result: Future[ServerAddress | None]) -> None:
    found = []
    with suppress(ValueError, NetworkError):
        host, port = read_address(name)
        addresses = resolve(ServerAddress(host, port or _STUN_PORT), socket.AF_INET)
        found = [ServerAddress(*address) for _, address in addresses]
    result.set_result(found[0] if found else None)
