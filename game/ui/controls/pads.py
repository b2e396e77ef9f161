"""Game pads, plugged in or out at any time, as a source of the same signals as keys."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import pyglet
from pyglet.input import Controller, DeviceException
from pyglet.math import Vec2

from game.ui.controls.keymap import Command, Signal
from game.ui.patches.pads import watch_pads

_BUTTONS: dict[str, Command] = {
    "a": "action",
    "b": "second",
    "y": "extra",
    "start": "back",
    "back": "back",
}
_TILTED = 0.55
_UPRIGHT = 0.4
"""A tilted stick counts until it is back within this, so that it does not flutter."""


class Listener(Protocol):
    def hear(self, signal: Signal, *, down: bool) -> None: ...

    def notice_pad(self, *, plugged_in: bool) -> None: ...


class Pads:
    def __init__(
        self,
        listener: Listener,
        watch: Callable[[], pyglet.input.ControllerManager] | None = None,
        on_unknown: Callable[[str], None] = lambda _name: None,
    ) -> None:
        """`on_unknown` gets the name of each pad that cannot be used, maybe on another thread."""
        self._focused = True
        self._listener = listener
        self._slots: dict[Controller, int] = {}
        """A pad keeps its number while others come and go."""
        self._down: dict[tuple[int, str], Signal] = {}
        # A machine with no input devices, or no driver for them, simply has no pads.
        with suppress(OSError, ImportError, DeviceException):
            self._manager = watch() if watch else watch_pads(on_unknown)
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self._open(pad)

    @staticmethod
    def describe() -> list[str]:
        """A line for each pad that is plugged in, known or not. It needs no window."""
        unknown: list[str] = []
        known = []
        with suppress(OSError, ImportError, DeviceException):
            known = [
                f"{pad.name} ({pad.guid})" for pad in watch_pads(unknown.append).get_controllers()
            ]
        return known + [f"{name} (unknown, so it cannot be used)" for name in unknown]

    def set_focused(self, focused: bool) -> None:
        """Unlike keys, pads report to a window that has lost the focus. They are ignored then."""
        self._focused = focused
        while self._down and not focused:
            self._listener.hear(self._down.popitem()[1], down=False)

    def __len__(self) -> int:
        return len(self._slots)

    def on_connect(self, pad: Controller) -> None:
        if self._open(pad):
            self._listener.notice_pad(plugged_in=True)

    def on_disconnect(self, pad: Controller) -> None:
        if pad not in self._slots:
            return
        for slot, control in list(self._down):
            if slot == self._slots[pad]:
                self._set(pad, control, None)
        del self._slots[pad]
        pad.remove_handlers(self)
        with suppress(OSError, DeviceException):
            pad.close()
        self._listener.notice_pad(plugged_in=False)

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._set(pad, button, _BUTTONS.get(button))

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._set(pad, button, None)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        # Each axis is a key of its own, so that on a diagonal the newer direction wins.
        self._set(pad, "dpad x", _way(Vec2(vector.x, 0), _TILTED))
        self._set(pad, "dpad y", _way(Vec2(0, vector.y), _TILTED))

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            tilted = (self._slots.get(pad), stick) in self._down
            self._set(pad, stick, _way(vector, _UPRIGHT if tilted else _TILTED))

    def _open(self, pad: Controller) -> bool:
        if pad in self._slots:
            return False
        try:
            pad.open()
        except (OSError, DeviceException):
            return False
        self._slots[pad] = min(set(range(len(self._slots) + 1)) - set(self._slots.values()))
        pad.push_handlers(self)
        return True

    def _set(self, pad: Controller, control: str, command: Command | None) -> None:
        """Say what one control of a pad now holds, if anything."""
        if pad not in self._slots or not self._focused:
            return
        source = self._slots[pad], control
        before = self._down.get(source)
        if before and before.command != command:
            self._listener.hear(self._down.pop(source), down=False)
        if command and source not in self._down:
            self._down[source] = Signal(command, source, pad=source[0])
            self._listener.hear(self._down[source], down=True)


def _way(vector: Vec2, least: float) -> Command | None:
    if max(abs(vector.x), abs(vector.y)) < least:
        return None
    if abs(vector.x) > abs(vector.y):
        return "right" if vector.x > 0 else "left"
    return "up" if vector.y > 0 else "down"
