"""A host that seats its guests and runs the series itself, with no party."""

from collections import deque
from collections.abc import Callable, Collection
from math import inf
from secrets import token_bytes
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.compat.net import wire as old_wire
from game.compat.net.gate import Authenticator
from game.net import discovery, lockstep
from game.net.lockstep import Address, InputQueue, wire
from game.net.lockstep import Datagram as Datagram
from game.net.lockstep import fits as fits
from game.party.party import MAX_WATCHERS as MAX_WATCHERS
from game.sim.frame import MISSING, Frame, Join, Leave, NewRound, Order, PlayerOrder, plain_name
from game.sim.match import Seat
from game.sim.series import Series, TickObserver

PATIENCE, FAREWELLS = wire.TIMEOUT, wire.CLOSING_COPIES


class Guest(lockstep.Connection):
    def __init__(
        self,
        token: bytes,
        address: Address,
        name: str,
        watching: bool,
        heard_at: float,
        seat: int | None = None,
        next_tick: int | None = None,
        backlog: InputQueue | None = None,
        heard_stamp: int = -1,
        early_ms: int = wire.NOT_HEARD,
        orders: deque[Order] | None = None,
        orders_done: int = 0,
        request: int = 0,
        chunks: list[bytes] | None = None,
        snapshot_at: float = -inf,
        asking: bool = True,
        _held: int = 0,
        _next_chunk: int = 0,
    ) -> None:
        super().__init__(token, address, heard_at)
        self.name, self.watching, self.seat, self.next_tick = name, watching, seat, next_tick or 0
        self.backlog = self.input_queue = backlog or InputQueue()
        self.heard_stamp, self.early_ms, self.snapshot_at = heard_stamp, early_ms, snapshot_at
        self.orders, self.orders_done = deque() if orders is None else orders, orders_done
        vars(self.snapshot).update(
            request=request,
            is_wanted=next_tick is None,
            seats=self.seats,
            _chunks=chunks or [],
            _is_asked=asking,
            _held=_held,
            _next_chunk=_next_chunk,
        )

    @property
    def seats(self) -> wire.Seats:
        return () if self.seat is None else (self.seat,)

    @property
    def request(self) -> int:
        return self.snapshot.request

    def hear_want(self, message: wire.Want) -> None:
        self.snapshot.hear_want(message)

    def next_chunks(self) -> list[old_wire.Chunk]:
        return [old_wire.as_before(chunk) for chunk in self.snapshot.next_chunks(self.tag)]


class Bots(NamedTuple):
    wanted: int = 0
    seat: Callable[[int], Seat] = lambda number: Seat("")
    fill_in: Callable[[Series, Frame], Frame] = lambda series, frame: frame


class Seating:
    """A person who joins a full game takes the newest bot's seat."""

    def __init__(self, bots: Bots, owner: bytes) -> None:
        self._bots, self._owner = bots, owner
        self._bot_seats: list[int] = []

    def orders(self, series: Series, guests: Collection[Guest]) -> list[Order]:
        """This tick's orders. They always fit one frame: what does not, waits a tick."""
        orders = self.assign(series, guests)
        for guest in guests:
            if guest.orders and fits([*orders, guest.orders[0]]):
                order = guest.take_order()
                is_owners = isinstance(order, NewRound) and guest.token == self._owner
                if guest.seat is not None and (isinstance(order, PlayerOrder) or is_owners):
                    orders.append(replace(order, seat=guest.seat))
        return orders

    def assign(self, series: Series, guests: Collection[Guest]) -> list[Order]:
        held = {guest.seat for guest in guests}.union(self._bot_seats)
        orders: list[Order] = [Leave(number) for number, _ in series.seated() if number not in held]
        free = [number for number in range(len(series.seats)) if number not in held]
        if newcomer := next((one for one in guests if one.seat is None and not one.watching), None):
            newcomer.seat = free.pop(0) if free else self._bot_seats.pop()
            orders.append(Join(newcomer.seat, newcomer.name or f"Player {newcomer.seat + 1}"))
        # The owner is 1P, so bots wait for that seat to be taken.
        if not self._owner or any(
            one.token == self._owner and one.seat is not None for one in guests
        ):
            for number in free[: self._bots.wanted - len(self._bot_seats)]:
                self._bot_seats.append(number)
                bot = self._bots.seat(number)
                orders.append(Join(number, bot.name, bot.bot))
        return orders


class Host(lockstep.Host):
    def __init__(
        self,
        series: Series,
        now: float,
        *,
        title: str = "",
        password: str = "",
        bots: Bots = Bots(),  # noqa: B008
        owner: bytes = b"",
        witness: TickObserver | None = None,
    ) -> None:
        super().__init__(series, now, lambda *_: self._reason)
        self._reason: wire.Reason | None = None
        self.cookies = self.gate = Authenticator(password)
        self.title, self._bots, self._owner, self._witness = title, bots, owner, witness
        self._seating, self._identity = Seating(bots, owner), token_bytes(wire.TOKEN_BYTES)
        self.guests: dict[bytes, Any] = self.connections

    def receive(self, data: bytes, address: Address, now: float) -> list[Datagram]:
        if not isinstance(discovery.decode(data), discovery.Probe):
            return super().receive(data, address, now)
        title = self.title.encode(errors="replace")[:40].decode(errors="ignore")
        people, room = sum(not one.watching for one in self.guests.values()), len(self.series.seats)
        facts = self.series.rules.mode, title, people, room, bool(self.gate.password)
        answer = wire.encode(discovery.Found(self._identity, *facts))
        return [(answer, address)] if len(answer) <= len(data) else []

    def update(self, now: float) -> list[Datagram]:
        if not self.start_tick(now):
            return []
        series, guests = self.series, self.guests.values()
        orders = self._seating.orders(series, guests)
        held = {one.seat: one.take_input(series.tick) & 0xFF for one in guests}
        inputs = bytes(held.get(seat, MISSING) for seat in range(len(series.seats)))
        frame = self._bots.fill_in(series, Frame(inputs, tuple(orders)))
        while not fits(frame.orders):
            frame = Frame(frame.inputs, frame.orders[:-1])
        events = series.step(frame)
        if self._witness:
            self._witness(series, frame, events)
        seats = {one: one.seats for one in guests if one.watching or one.seat is not None}
        return self.finish_tick(frame, seats, now)

    def _hear_hello(self, hello: wire.Hello, address: Address, now: float) -> bytes | None:
        if hello.token in self.guests or not self.gate.is_fresh(hello.cookie, address, now):
            return super()._hear_hello(hello, address, now)
        asked = old_wire.as_before(hello)
        is_allowed = hello.token == self._owner or self.gate.admits(
            hello.padding, hello.cookie, hello.token, address, now
        )
        if asked is None or is_allowed is None:
            return None
        self._reason = self._refusal(asked, is_allowed=is_allowed)
        if not (answer := super()._hear_hello(hello, address, now)):
            name = plain_name(asked.name)
            self.guests[hello.token] = Guest(hello.token, address, name, asked.watching, now)
        return answer

    def _refusal(self, hello: old_wire.Hello, *, is_allowed: bool) -> wire.Reason | None:
        if hello.mode not in ("", self.series.rules.mode):
            return "other_game"
        if not is_allowed:
            return "password"
        alike = sum(one.watching == hello.watching for one in self.guests.values())
        if hello.watching:
            return "crowded" if alike >= MAX_WATCHERS else None
        return "full" if alike >= len(self.series.seats) else None
