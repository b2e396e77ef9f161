"""One player's inputs that wait for their ticks."""

from collections import deque
from collections.abc import Iterable

from game.sim.frame import MISSING

LATEST = 6
"""An input that is later than this many ticks is not played."""
MOST_AHEAD = 60


class InputQueue:
    """Late inputs play in order, one a tick, and are never merged: so no tap is lost or doubled."""

    def __init__(self, stamped: Iterable[tuple[int, int]] = (), last: int = MISSING) -> None:
        self.waiting = deque(stamped, maxlen=MOST_AHEAD + LATEST + 1)
        """Each a stamp and an input."""
        self.played_stamp = -1
        self._last = last

    def take(self, tick: int) -> int:
        """The input to play in this tick."""
        waiting = self.waiting
        while waiting and waiting[0][0] <= tick:
            self.played_stamp, held = waiting.popleft()
            if tick - self.played_stamp > LATEST:
                continue
            # Catch up by dropping one that changes nothing, if the next is due as well.
            if held != self._last or not waiting or waiting[0][0] > tick:
                self._last = held
                return held
        return MISSING
