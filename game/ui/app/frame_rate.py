"""How often the window updates and draws: less when nothing moves, and not at all when hidden."""

from collections.abc import Callable

FULL_RATE = 1 / 60
_IDLE_UPDATES = 1 / 10
_IDLE_DRAWS = 0.5
"""A still screen is drawn this often all the same, so that a toast or a file's check shows."""
_IDLE_AFTER = 0.5


class FrameRate:
    def __init__(self, set_interval: Callable[[float], None], least_gap: float = 0) -> None:
        """`set_interval` sets the time between updates. `least_gap` is that between two draws."""
        self._least_gap = least_gap
        self.hidden = False
        self._set_interval = set_interval
        self._interval = FULL_RATE
        self._still_for = self._undrawn_for = 0.0

    def wake(self) -> None:
        """Something happened that the player should see at once."""
        self._still_for = 0
        if not self.hidden:
            self._use(FULL_RATE)

    def redraw(self) -> None:
        """Draw in the next frame, whatever the least gap."""
        self.wake()
        self._undrawn_for = self._least_gap

    def should_draw(self, seconds: float, *, still: bool) -> bool:
        """Called once for each frame, with the time since the last and whether nothing moves."""
        self._still_for = self._still_for + seconds if still else 0
        self._undrawn_for += seconds
        idle = self.hidden or self._still_for > _IDLE_AFTER
        self._use(_IDLE_UPDATES if idle else FULL_RATE)
        if self.hidden or self._undrawn_for < max(_IDLE_DRAWS * idle, self._least_gap):
            return False
        self._undrawn_for = 0
        return True

    def _use(self, interval: float) -> None:
        if interval != self._interval:
            self._interval = interval
            self._set_interval(interval)
