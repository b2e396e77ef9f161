"""A button that stays down after a tap, so that no two keys need be held at once."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any, ClassVar

from game.files.settings import PlayCommand, Settings
from game.sim.match import Event
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import WAYS, Signal
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.match.coach import Tip
from game.ui.stage.stage import Stage

_SOURCE = "sticky"


class StickyKey(ABC):
    """One player's. Held with a direction, the button works as it does without this.

    While it is on, the buffer holds it as one more key, so `release_all` turns it off.
    """

    command: ClassVar[PlayCommand]
    meaning: ClassVar[str]
    """For the footer."""
    tip: ClassVar[Tip]

    def __init__(self, stage: Stage[Any], seat: int, keys: InputBuffer) -> None:
        self.stage, self.seat, self._keys = stage, seat, keys
        self._signal = Signal(self.command, _SOURCE)
        self._tapping: Hashable = None
        """The key whose release will turn it on."""

    @staticmethod
    @abstractmethod
    def is_wanted(settings: Settings) -> bool: ...

    @abstractmethod
    def has_figure(self) -> bool:
        """Whether the seat has a living figure. Without one it is off."""

    @abstractmethod
    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """The sign that it is on."""

    def is_used_by(self, event: Event) -> bool:
        """Whether an event turns it off."""
        return False

    @property
    def is_on(self) -> bool:
        return self._keys.is_down(self._signal)

    def press(self, signal: Signal) -> None:
        if signal.command == self.command:
            self._tapping = None if self.is_on else signal
            self._keys.release(self._signal)
        elif signal.command in WAYS:
            self._tapping = None

    def release(self, signal: Signal) -> None:
        """Call before the buffer hears of it."""
        if signal == self._tapping and self._keys.is_down(signal) and self.has_figure():
            self._keys.press(self._signal)

    def notice(self, event: Event) -> None:
        if self.is_used_by(event) or not self.has_figure():
            self._tapping = None
            self._keys.release(self._signal)
