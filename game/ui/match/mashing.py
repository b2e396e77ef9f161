"""Tells presses that are carried over from the screen before from those that are meant."""

import math
from dataclasses import dataclass, field


@dataclass
class MashGuard:
    """Its times are in seconds since the screen opened."""

    ignores_until: float
    gap: float
    """A press this soon after the same player's last is taken for mashing."""
    lasts: float
    """After this long, every press is meant."""
    _pressed_at: dict[int | None, float] = field(default_factory=dict, init=False)

    def is_mashed(self, player: int | None, now: float) -> bool:
        """Call once for each press."""
        last, self._pressed_at[player] = self._pressed_at.get(player, -math.inf), now
        return now < self.ignores_until or (now < self.lasts and now - last < self.gap)
