"""`game.net.wire`, from when the lockstep's datagrams had the search and the password too."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, msgpack

from game.net import discovery
from game.net.discovery import Found as Found
from game.net.lockstep import wire
from game.party.messages import Introduction, decode_request
from game.party.messages import encode as encode_request
from game.sim.frame import Order

Search = discovery.Probe


class Hello(Struct, frozen=True):
    """A proof travels as the padding, which a Hello with a cookie has no other use for."""

    token: bytes
    clock: int
    rules_version: int
    mode: str
    name: str
    watching: bool
    returning: bool
    cookie: bytes
    proof: bytes
    padding: bytes = b""
    device: bytes = b""


class Chunk(Struct, frozen=True):
    tag: bytes
    request: int
    seat: int | None
    index: int
    count: int
    data: bytes
    epoch: int = 0

    @property
    def seats(self) -> wire.Seats:
        return () if self.seat is None else (self.seat,)


def encode(message: Any) -> bytes:
    match message:
        case Hello(token, clock, version, mode, name, watching, returning, cookie, proof, padding):
            who = encode_request((0, Introduction(name, watching, mode, message.device)))
            message = wire.Hello(token, clock, version, returning, cookie, who, proof or padding)
        case Chunk(tag, request, _, index, count, data, epoch):
            message = wire.Chunk(tag, request, message.seats, index, count, data, epoch)
    return wire.encode(message)


def decode(data: bytes) -> Any:
    return as_before(discovery.decode(data) or wire.decode(data))


def as_before(message: Any) -> Any:
    match message:
        case wire.Hello(token, clock, version, returning, cookie, introduction, padding):
            match decode_request(introduction):
                case _, Introduction(name, watching, mode, device):
                    last = (padding, b"") if cookie else (b"", padding)
                    who = mode, name, watching
                    return Hello(token, clock, version, *who, returning, cookie, *last, device)
            return None
        case wire.Chunk(tag, request, seats, index, count, data, epoch):
            return Chunk(tag, request, next(iter(seats), None), index, count, data, epoch)
    return message


def order_bytes(orders: Sequence[Order]) -> bytes:
    return msgpack.encode(orders)


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return [one for one in (*vars(wire), *globals()) if one[0] != "_"]
    return getattr(wire, name)
