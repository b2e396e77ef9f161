"""When a client should sample the input for each tick, so that it arrives just in time.

An input that is sent too late misses its tick, and one sent too early adds delay. The schedule is
one number, the origin: an input sent at `origin + n * TICK_SECONDS` on the client's clock arrives
just as tick n runs. It is due earlier than that by the margin, which the host sets.

The two machines' clocks are never compared. Instead the host reports how early an input arrived,
and with the time at which that input was sent, this gives an estimate of the origin.

Each estimate is absolute, not a step from the current origin, so reports that are still in flight
cannot make the schedule oscillate, however long the round trip. The median of the last five
ignores a stray delay. The origin moves towards it a few milliseconds at a time, or at once if the
error is large.
"""

from collections import deque
from math import inf
from statistics import median

from game.net.lockstep.margin import MOST_MARGIN
from game.sim.ticks import TICK_SECONDS

_MAX_SLEW = 0.004
_STEP_THRESHOLD = 0.15
_MAX_TICKS_BEHIND = 3


class TimeSync:
    """A client's sampling schedule, corrected from the host's reports."""

    def __init__(self) -> None:
        self.margin = MOST_MARGIN
        """How long before its tick an input should arrive."""
        self.stamp = 0
        """The next input's stamp. Stamps only increase."""
        self._origin = inf
        self._estimates: deque[float] = deque(maxlen=5)
        self._first_timed = 0

    @property
    def due(self) -> float:
        return self._origin - self.margin + self.stamp * TICK_SECONDS

    @property
    def is_running(self) -> bool:
        return self._origin != inf

    def stop(self) -> None:
        """No input is due until the next `guess`."""
        self._origin = inf

    def guess(self, tick: int, round_trip: float, now: float) -> None:
        """Start from a frame that has just arrived, until the host has timed an input."""
        self._origin = now - round_trip - tick * TICK_SECONDS
        self._estimates.clear()
        # Earlier inputs were held up by an outage, so their lateness is not the link's latency.
        self._first_timed = self.stamp

    def correct(self, stamp: int, sent_at: float, early: float) -> None:
        """Adjust the origin, given that this stamp's input arrived `early` seconds early."""
        if stamp < self._first_timed or not self.is_running:
            return
        self._estimates.append(sent_at + early - stamp * TICK_SECONDS)
        error = median(self._estimates) - self._origin
        self._origin += (
            error if abs(error) > _STEP_THRESHOLD else max(-_MAX_SLEW, min(_MAX_SLEW, error))
        )

    def take(self, now: float) -> int:
        """The stamp that is due. After a stall it skips ahead to the current tick."""
        present = int((now - self._origin + self.margin) / TICK_SECONDS)
        stamp = present if present - self.stamp > _MAX_TICKS_BEHIND else self.stamp
        self.stamp = stamp + 1
        return stamp
