"""Finds out whether a keyboard reports all the keys that several people hold at once.

A keyboard gives no sign of a key that it drops. So people are asked to hold certain keys, and any
of those that is not heard for a while counts as dropped.
"""

from collections.abc import Sequence

from game.files.settings import PlayCommand, Row
from game.ui.controls.keymap import Keymap

TRIES: tuple[tuple[PlayCommand, PlayCommand], ...] = (
    ("up", "action"),
    ("left", "second"),
    ("down", "action"),
    ("right", "second"),
)
_PATIENCE_SECONDS = 2.5


class RolloverTest:
    def __init__(self, keymap: Keymap, rows: Sequence[Row]) -> None:
        self._keymap, self.rows = keymap, rows
        self.held: set[int] = set()
        """The positions that are down."""
        self.step = 0
        """An index of `TRIES`, or their number at the end."""
        self.dropped: dict[int, list[tuple[Row, PlayCommand]]] = {}
        """For each step that has a result, what was not heard."""
        self._steady = 0.0

    @property
    def is_over(self) -> bool:
        return self.step == len(TRIES)

    def asked(self) -> list[tuple[Row, PlayCommand]]:
        commands = () if self.is_over else TRIES[self.step]
        return [(r, c) for r in self.rows for c in commands if self._keymap.position(r, c)]

    def is_heard(self, row: Row, command: PlayCommand) -> bool:
        return self._keymap.position(row, command) in self.held

    def hear(self, position: int, *, down: bool) -> None:
        self.held = self.held | {position} if down else self.held - {position}
        self._steady = 0

    def update(self, seconds: float) -> None:
        self._steady += seconds
        missing = [slot for slot in self.asked() if not self.is_heard(*slot)]
        if not (missing or self.is_over):
            self.dropped[self.step] = []
            self.go_on()
        # Every keyboard hears two keys.
        elif self._steady >= _PATIENCE_SECONDS and len(self.asked()) - len(missing) >= 2:
            self.dropped[self.step] = missing

    def go_on(self) -> None:
        """To the next step, or from the end to a fresh start."""
        if self.is_over:
            self.dropped.clear()
        self.step, self._steady = (self.step + 1) % (len(TRIES) + 1), 0
