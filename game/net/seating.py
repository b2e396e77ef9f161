"""Seat assignment: the host's Join and Leave orders, and the clients' orders that it forwards."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.net.guest import Guest
from game.net.wire import MAX_ORDER_BYTES, Reason, order_bytes
from game.sim.frame import Frame, Hold, Join, Leave, NewRound, Order, Rename, SetLag
from game.sim.match import Seat
from game.sim.series import Series

MAX_WATCHERS = 8


class Bots(NamedTuple):
    """The bots that a host adds. It knows nothing of how they play."""

    wanted: int = 0
    seat: Callable[[int], Seat] = lambda number: Seat("")
    fill_in: Callable[[Series, Frame], Frame] = lambda series, frame: frame


class Seating:
    """Decides who is let in, and each tick's orders. A subclass may decide otherwise.

    Here, a person who joins a full game takes the newest bot's seat.
    """

    def __init__(self, bots: Bots, owner: bytes) -> None:
        self._bots = bots
        self._owner = owner
        self._bot_seats: list[int] = []
        """Oldest first."""

    def game(self, series: Series) -> str:
        """The game that is played here, or empty if it may change."""
        return series.rules.mode

    def room(self, series: Series) -> int:
        """How many people may come to play."""
        return len(series.seats)

    def admit(self, newcomer: Guest, series: Series, guests: Collection[Guest]) -> Reason | None:
        """None if the newcomer becomes a guest, or else why not."""
        alike = sum(one.watching == newcomer.watching for one in guests)
        if newcomer.watching:
            return "crowded" if alike >= MAX_WATCHERS else None
        return "full" if alike >= self.room(series) else None

    def orders(self, series: Series, guests: Collection[Guest]) -> list[Order]:
        """This tick's orders. They always fit one frame: what does not, waits a tick."""
        orders = self.assign(series, guests)
        for guest in guests:
            if guest.orders and fits([*orders, guest.orders[0]]):
                orders += self._forward(guest, guest.orders.popleft())
        return orders

    def assign(self, series: Series, guests: Collection[Guest]) -> list[Order]:
        """Give out seats. Returns the orders that tell the series."""
        held = {guest.seat for guest in guests}.union(self._bot_seats)
        orders: list[Order] = [Leave(number) for number, _ in series.seated() if number not in held]
        free = [number for number in range(len(series.seats)) if number not in held]
        if newcomer := next((one for one in guests if one.seat is None and not one.watching), None):
            newcomer.seat = free.pop(0) if free else self._bot_seats.pop()
            orders.append(Join(newcomer.seat, newcomer.name or f"Player {newcomer.seat + 1}"))
        # Whoever hosts from a window is 1P, so bots wait for that seat to be taken.
        if not self._owner or any(
            one.token == self._owner and one.seat is not None for one in guests
        ):
            for number in free[: self._bots.wanted - len(self._bot_seats)]:
                self._bot_seats.append(number)
                bot = self._bots.seat(number)
                orders.append(Join(number, bot.name, bot.bot))
        return orders

    def _forward(self, guest: Guest, order: Order) -> list[Order]:
        guest.orders_done += 1
        if guest.seat is None or isinstance(order, Join | Leave | Rename | Hold | SetLag):
            return []
        if isinstance(order, NewRound) and guest.token != self._owner:
            return []
        return [replace(order, seat=guest.seat)]


def fits(orders: list[Order]) -> bool:
    """Whether one frame can carry these."""
    return len(order_bytes(orders)) < MAX_ORDER_BYTES
