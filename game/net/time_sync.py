"""A client's clock: when to sample the input for each tick, so that it arrives just in time."""

from collections import deque
from statistics import median

from game.sim.ticks import TICK_SECONDS

_AIM_EARLY = 0.06
"""A little over a tick, so that an input whose packet is lost is still on time in the next."""
_NUDGE = 0.004
_JUMP = 0.15
_CATCH_UP = 3


class TimeSync:
    def __init__(self) -> None:
        self.stamp = 0
        """The next to be given out. Stamps never go back."""
        self._origin = 0.0
        """When the input for tick 0 would have been due."""
        self._estimates: deque[float] = deque(maxlen=5)
        self._first_timed = 0

    @property
    def due(self) -> float:
        return self._origin + self.stamp * TICK_SECONDS

    def guess(self, tick: int, round_trip: float, now: float) -> None:
        """Start from a frame that has just arrived, until the host has timed an input."""
        self._origin = now - round_trip - _AIM_EARLY - tick * TICK_SECONDS
        self._estimates.clear()
        # Earlier inputs waited out a silence, so their lateness says nothing about the link.
        self._first_timed = self.stamp

    def correct(self, stamp: int, sent_at: float, early: float) -> None:
        """Learn from how early an input arrived.

        Each report tells on its own when that input should have left. So corrections that are
        still on their way cannot make the clock swing, however long the round trip.
        """
        if stamp < self._first_timed:
            return
        self._estimates.append(sent_at + early - _AIM_EARLY - stamp * TICK_SECONDS)
        error = median(self._estimates) - self._origin
        self._origin += error if abs(error) > _JUMP else max(-_NUDGE, min(_NUDGE, error))

    def take(self, now: float) -> int:
        """The stamp that is due. After a stall it is the present one, not the next in line."""
        present = int((now - self._origin) / TICK_SECONDS)
        stamp = present if present - self.stamp > _CATCH_UP else self.stamp
        self.stamp = stamp + 1
        return stamp
