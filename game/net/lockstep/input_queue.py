"""One machine's inputs, queued until the ticks that they are meant for.

Each input carries a stamp: the tick in which it should play. The host never waits, so a tick
whose input has not arrived gets MISSING. Dropping that input when it does arrive would lose a
tap, and merging it with the next would change what was pressed. So late inputs play in order, one
a tick, which leaves the player some ticks behind. The queue catches up by skipping an input that
repeats the one before it, and drops any that is more than LATEST ticks late.

The host has a queue for each client. Prediction runs the same queue, to get the same result.
"""

from collections import deque
from collections.abc import Iterable, Mapping

from game.sim.frame import MISSING

LATEST = 7
"""An input that is later than this many ticks is not played."""
MOST_AHEAD = 60
"""How many ticks ahead of the host an input may be stamped."""


def packed(inputs: Mapping[int, int]) -> int:
    """The inputs of a machine's players, by their index, as one number with a byte for each."""
    return sum(held << 8 * player for player, held in inputs.items())


def input_of(inputs: int, player: int) -> int:
    """One player's byte of packed inputs. They go missing together."""
    return MISSING if inputs == MISSING else inputs >> 8 * player & 0xFF


class InputQueue:
    """A jitter buffer that gives out one input a tick, in order."""

    def __init__(self, stamped: Iterable[tuple[int, int]] = (), last: int = MISSING) -> None:
        self.waiting = deque(stamped, maxlen=MOST_AHEAD + LATEST + 1)
        """Pairs of a stamp and packed inputs, oldest first."""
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
