"""One person's keys, turned into one input a tick without losing a tap."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from threading import Lock

from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.grid import NONE, Direction
from game.ui.controls.keymap import WAYS, Command, Signal

_BUTTONS: dict[Command, int] = {"action": ACTION, "second": SECOND}
_TAPS_KEPT = 3


class InputBuffer:
    """Presses arrive from the window. Samples may be taken on another thread."""

    def __init__(self, grace: float = 0, clock: Callable[[], float] = time.perf_counter) -> None:
        self.grace = grace
        self._clock = clock
        self._lock = Lock()
        self._held: dict[Hashable, Command] = {}
        """By key, oldest first."""
        self._new_ways: deque[tuple[Direction, float]] = deque(maxlen=_TAPS_KEPT)
        """Directions that no tick has seen yet, and when each went down."""
        self._new_buttons = 0
        self._action_at = float("-inf")
        self._last_way = NONE
        self._last_buttons = 0
        self._given = IDLE
        self._presses: deque[Command] = deque(maxlen=_TAPS_KEPT)

    def press(self, signal: Signal) -> None:
        now = self._clock()
        with self._lock:
            self._held.pop(signal.source, None)
            self._held[signal.source] = signal.command
            self._presses.append(signal.command)
            self._new_buttons |= _BUTTONS.get(signal.command, 0)
            if signal.command == "action":
                self._action_at = now
            elif way := WAYS.get(signal.command):
                self._new_ways.append((way, now))
                if now - self._action_at < self.grace:
                    self._new_buttons |= ACTION

    def release(self, signal: Signal) -> None:
        with self._lock:
            self._held.pop(signal.source, None)

    def give(self, held: int) -> None:
        """Have the next sample be this input, whatever keys are down."""
        with self._lock:
            self._given = held

    def release_all(self) -> None:
        """Forget every key, for when their release events will not arrive."""
        with self._lock:
            self._held.clear()
            self._new_ways.clear()
            self._new_buttons = 0
            self._given = IDLE

    def is_down(self, signal: Signal) -> bool:
        with self._lock:
            return signal.source in self._held

    def holds(self, command: Command) -> bool:
        with self._lock:
            return command in self._held.values()

    def take_presses(self) -> list[Command]:
        """The latest keys that went down since the last call. It changes no sample."""
        with self._lock:
            presses = list(self._presses)
            self._presses.clear()
            return presses

    def pending(self) -> int:
        """The input that keys pressed since the last sample will give, or 0 if there are none."""
        with self._lock:
            if self._given or not (self._new_ways or self._new_buttons):
                return self._given
            buttons = self._new_buttons
            for command in self._held.values():
                buttons |= _BUTTONS.get(command, 0)
            return buttons | (self._new_ways[0][0] if self._new_ways else self._held_way())

    def sample(self) -> int:
        with self._lock:
            if given := self._given:
                self._given = IDLE
                return given
            self._last_buttons = self._buttons()
            self._last_way = self._way(acting=bool(self._last_buttons & ACTION))
            return self._last_way | self._last_buttons

    def _buttons(self) -> int:
        buttons = self._new_buttons
        for command in self._held.values():
            buttons |= _BUTTONS.get(command, 0)
        # Switch counts once a press, so a quick second press needs a tick's gap before it.
        self._new_buttons &= self._last_buttons & SECOND if self.grace else 0
        return buttons & ~self._new_buttons

    def _way(self, *, acting: bool) -> Direction:
        if not self._new_ways:
            return self._held_way()
        way, since = self._new_ways[0]
        if not acting and (way == self._last_way or self._clock() - since < self.grace):
            return NONE
        self._new_ways.popleft()
        return way

    def _held_way(self) -> Direction:
        return next((WAYS[held] for held in reversed(self._held.values()) if held in WAYS), NONE)
