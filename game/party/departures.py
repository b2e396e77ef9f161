"""What a party remembers of those who left: who was removed, and who was dead."""

from collections.abc import Collection, Hashable

from game.net.addresses import is_loopback
from game.party.machine import Marks
from game.party.roster import Participant

_MOST_KEPT = 256


class Departures:
    def __init__(self) -> None:
        self._allowed: dict[Hashable, int] = {}
        """How many guests may have a mark. Those who shared it with a removed one may stay."""
        self._dead_until: dict[Hashable, int] = {}

    def ban(self, marks: Marks, people: Collection[Participant]) -> None:
        # A loopback address says nothing of who is behind it.
        for mark in marks:
            if not (isinstance(mark, str) and is_loopback(mark)):
                self._allowed[mark] = _sharing(mark, people)
        self._allowed = dict(list(self._allowed.items())[-_MOST_KEPT:])

    def is_banned(self, marks: Marks, people: Collection[Participant]) -> bool:
        limits = self._allowed
        return any(_sharing(mark, people) >= limits[mark] for mark in marks if mark in limits)

    def note_death(self, marks: Marks, tick: int, wait: int) -> None:
        """Someone leaves in this tick, with this many ticks to go until they would return."""
        self._dead_until = {mark: end for mark, end in self._dead_until.items() if end > tick}
        for mark in marks:
            self._dead_until[mark] = max(tick + wait, self._dead_until.get(mark, 0))

    def dead_until(self, marks: Marks) -> int:
        return max((self._dead_until.get(mark, 0) for mark in marks), default=0)


def _sharing(mark: Hashable, people: Collection[Participant]) -> int:
    return sum(mark in one.marks for one in people if not one.at_host)
