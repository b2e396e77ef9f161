"""What kind of place an IP address is. Python's `is_private` covers more than home networks."""

from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

Network = IPv4Network | IPv6Network

_PRIVATE = [
    ip_network(block)
    for block in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"),
        # Used inside providers' networks, and by VPNs.
        *("100.64.0.0/10", "192.0.0.0/24", "198.18.0.0/15"),
    )
]
_NO_MACHINE = [ip_network(block) for block in ("0.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3")]
_GLOBAL_IPV6 = ip_network("2000::/3")


def is_private(host: str) -> bool:
    return any(ip_address(host) in block for block in _PRIVATE)


def is_unicast(host: str) -> bool:
    """Whether it names one machine, and means the same on every link."""
    address = ip_address(host)
    if isinstance(address, IPv6Address):
        return address in _GLOBAL_IPV6 or address.is_loopback or is_private(host)
    return not any(address in block for block in _NO_MACHINE)


def is_public(host: str) -> bool:
    """False for text that is no address."""
    try:
        return is_unicast(host) and not is_private(host) and not ip_address(host).is_loopback
    except ValueError:
        return False


def is_near(host: str, own_networks: Iterable[Network]) -> bool:
    address = ip_address(host)
    if address.is_loopback or address.is_link_local:
        return True
    return is_private(host) and any(address in network for network in own_networks)
