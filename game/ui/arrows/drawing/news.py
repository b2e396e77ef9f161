"""What has lately happened to each fighter, which decides the signs that it shows."""

import math

from game.sim.arrows.events import Died, Entered
from game.sim.match import Event

_SECONDS = 3
_AFTER_A_KILL = 2


class News:
    def __init__(self) -> None:
        self._named_until: dict[int, float] = {}
        self._died_at: dict[int, float] = {}
        self._leader: int | None = None
        self._led_since = self._play_since = self._now = 0.0

    def follow(self, now: float, leader: int | None, *, in_play: bool) -> None:
        self._now = now
        if leader != self._leader:
            self._leader, self._led_since = leader, now
        if not in_play:
            self._play_since = now

    def notice(self, event: Event) -> None:
        if isinstance(event, Entered):
            self._named_until[event.seat] = self._now + _SECONDS
        elif isinstance(event, Died):
            self._died_at[event.seat] = self._now
            self._named_until |= dict.fromkeys(event.killers, self._now + _AFTER_A_KILL)

    def is_named(self, seat: int) -> bool:
        """Outside play and early in it, and after an entry or a kill."""
        return self._now < max(self._play_since + _SECONDS, self._named_until.get(seat, 0))

    def is_crowned(self, seat: int) -> bool:
        """Just after it has taken the lead. The scores always show who has it."""
        return (
            seat == self._leader and self._now < max(self._led_since, self._play_since) + _SECONDS
        )

    def dead_for(self, seat: int) -> float:
        return self._now - self._died_at.get(seat, -math.inf)
