"""What a party remembers of those who left: who was removed, and who was dead."""

from collections.abc import Collection, Hashable

from game.net.addresses import is_loopback
from game.net.guest import LOCAL_ADDRESS, Guest

_MOST_KEPT = 256


class Admission:
    """Knows a returning person by their installation, or by their IP address."""

    def __init__(self) -> None:
        self._allowed: dict[Hashable, int] = {}
        """How many guests may have a mark. Those who shared it with a removed one may stay."""
        self._dead_until: dict[Hashable, int] = {}

    def ban(self, guest: Guest, others: Collection[Guest]) -> None:
        if guest.address != LOCAL_ADDRESS:
            for mark in _ban_marks(guest):
                self._allowed[mark] = _sharing(mark, others)
        self._allowed = dict(list(self._allowed.items())[-_MOST_KEPT:])

    def is_banned(self, newcomer: Guest, guests: Collection[Guest]) -> bool:
        return newcomer.address != LOCAL_ADDRESS and any(
            _sharing(mark, guests) >= self._allowed[mark]
            for mark in _ban_marks(newcomer)
            if mark in self._allowed
        )

    def note_death(self, guest: Guest, tick: int, wait: int) -> None:
        """The guest leaves in this tick, with this many ticks to go until it would return."""
        self._dead_until = {mark: end for mark, end in self._dead_until.items() if end > tick}
        for mark in _marks(guest):
            self._dead_until[mark] = max(tick + wait, self._dead_until.get(mark, 0))

    def dead_until(self, newcomer: Guest) -> int:
        return max(self._dead_until.get(mark, 0) for mark in _marks(newcomer))


def _marks(guest: Guest) -> list[Hashable]:
    return [guest.address[0], guest.device] if guest.device else [guest.address[0]]


def _ban_marks(guest: Guest) -> list[Hashable]:
    """A loopback address says nothing of who is behind it."""
    return [mark for mark in _marks(guest) if not (isinstance(mark, str) and is_loopback(mark))]


def _sharing(mark: Hashable, guests: Collection[Guest]) -> int:
    return sum(mark in _marks(one) for one in guests if one.address != LOCAL_ADDRESS)
