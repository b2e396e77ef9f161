"""The invite and the reply code: what they hold, and reading them with messages for players."""

from dataclasses import dataclass, field
from hashlib import blake2s
from ipaddress import ip_address
from typing import Literal, Self

from game.net.addresses import ServerAddress
from game.net.reach import code_text
from game.net.reach.code_text import CutShortError, Prefix
from game.net.reach.scope import is_public, is_unicast
from game.text import message

SECRET_BYTES = 12
MOST_ADDRESSES = 5
_MOST_REPLY_ADDRESSES = 2
_VERSIONS: dict[Prefix, int] = {"GBI": 1, "GBR": 2}
"""A reply code of version 1 has one address, and is otherwise the same."""
_TAG_BYTES = 4
_IS_IPV6, _HAS_PORT = 1, 2
_Fault = Literal["newer", "mixed_up", "absent", "cut_short", "typo"]
_FAULTS: dict[Prefix, dict[_Fault, str]] = {
    "GBI": {
        "newer": message("That invite is from a newer Gridbrawl. Update yours to use it."),
        "mixed_up": message(
            "That is a reply code, which is for the host to paste. An invite starts with GBI."
        ),
        "absent": message("There is no invite in that. One starts with GBI-."),
        "cut_short": message("That invite is cut short. Copy all of it again."),
        "typo": message("That invite has a typo, or a part is missing. Copy all of it again."),
    },
    "GBR": {
        "newer": message("That reply code is from a newer Gridbrawl. Update yours to use it."),
        "mixed_up": message(
            "That is an invite. Your friend joins with it, and is then shown a reply "
            "code, which starts with GBR."
        ),
        "absent": message("There is no reply code in that. One starts with GBR-."),
        "cut_short": message("That reply code is cut short. Copy all of it again."),
        "typo": message("That reply code has a typo, or a part is missing. Copy all of it again."),
    },
}


@dataclass(frozen=True)
class Invite:
    """As a string, it is the code."""

    addresses: tuple[ServerAddress, ...]
    secret: bytes = field(repr=False)
    takes_reply: bool = False
    """Whether the host takes reply codes. It punches from the first public IPv4 address."""

    def __str__(self) -> str:
        head = bytes([_VERSIONS["GBI"] << 4 | self.takes_reply])
        return code_text.write("GBI", head + self.secret + _pack(self.addresses))


@dataclass(frozen=True)
class Reply:
    """The public address of each socket that a guest punches from. As a string, it is the code."""

    addresses: tuple[ServerAddress, ...]
    tag: bytes

    @classmethod
    def to(cls, secret: bytes, *addresses: ServerAddress) -> Self:
        tag = blake2s(secret + _pack(addresses), digest_size=_TAG_BYTES, person=b"gb-reply")
        return cls(addresses, tag.digest())

    def answers(self, secret: bytes) -> bool:
        return self == self.to(secret, *self.addresses)

    def __str__(self) -> str:
        head = bytes([_VERSIONS["GBR"] << 4])
        return code_text.write("GBR", head + self.tag + _pack(self.addresses))


def punch_datagram(secret: bytes) -> bytes:
    """What opens a router for the other side. It is no datagram of the game's, nor of STUN's."""
    return b"\x7f" + blake2s(secret, digest_size=8, person=b"gb-punch").digest()


def looks_like_code(text: str) -> bool:
    """Whether it is meant as a code of either kind, even a damaged one, and not as an address."""
    return code_text.resembles_code(text) or any(code_text.bodies(one, text) for one in _FAULTS)


def read_invite(text: str) -> Invite:
    """Raises ValueError with words for the player."""
    body = _read("GBI", text)
    addresses = _unpack(body[1 + SECRET_BYTES :])
    if not 0 < len(addresses) <= MOST_ADDRESSES:
        raise ValueError(
            message("That invite holds no address that a game can have. Ask for a new one.")
        )
    return Invite(addresses, body[1 : 1 + SECRET_BYTES], bool(body[0] & 1))


def read_reply(text: str) -> Reply:
    """Raises ValueError with words for the player."""
    body = _read("GBR", text)
    addresses = _unpack(body[1 + _TAG_BYTES :])
    are_public = all(is_public(one.host) for one in addresses)
    if not (0 < len(addresses) <= _MOST_REPLY_ADDRESSES and are_public):
        raise ValueError(
            message("That reply code holds no address on the internet. Ask for a new one.")
        )
    return Reply(addresses, body[1 : 1 + _TAG_BYTES])


def _read(prefix: Prefix, text: str) -> bytes:
    """Of several codes in a conversation, the last is the one that counts."""
    faults = _FAULTS[prefix]
    if found := [body for body in code_text.bodies(prefix, text) if body]:
        if found[-1][0] >> 4 > _VERSIONS[prefix]:
            raise ValueError(faults["newer"])
        return found[-1]
    if any(code_text.bodies(other, text) for other in _FAULTS if other != prefix):
        raise ValueError(faults["mixed_up"])
    if not code_text.resembles_code(text):
        raise ValueError(faults["absent"])
    if code_text.is_cut_short(prefix, text):
        raise CutShortError(faults["cut_short"])
    raise ValueError(faults["typo"])


def _pack(addresses: tuple[ServerAddress, ...]) -> bytes:
    """A port is left out where it is the same as the one before."""
    packed, last_port = b"", None
    for host, port in addresses:
        ip = ip_address(host)
        flags = _IS_IPV6 * (ip.version == 6) | _HAS_PORT * (port != last_port)
        packed += bytes([flags]) + ip.packed + (port.to_bytes(2) if flags & _HAS_PORT else b"")
        last_port = port
    return packed


def _unpack(packed: bytes) -> tuple[ServerAddress, ...]:
    """Nothing, if any of them is malformed or is not one machine's."""
    addresses, port = [], 0
    while packed:
        flags = packed[0]
        port_at = 1 + (16 if flags & _IS_IPV6 else 4)
        end = port_at + (2 if flags & _HAS_PORT else 0)
        if len(packed) < end:
            return ()
        host = str(ip_address(packed[1:port_at]))
        port = int.from_bytes(packed[port_at:end]) if flags & _HAS_PORT else port
        if not (port and is_unicast(host)):
            return ()
        addresses.append(ServerAddress(host, port))
        packed = packed[end:]
    return tuple(addresses)
