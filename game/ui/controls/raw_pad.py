"""A pad's buttons, axes and hats by number, for a pad whose layout the player teaches.

Inputs are named as in SDL's list of pads: `b3` is a button, `+a2` and `-a2` are the ends of an
axis, and `h0.1`, `h0.2`, `h0.4` and `h0.8` are a hat's up, right, down and left. pyglet's own
mappings cannot turn a stick's axis round, or use an axis as a button.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial

from pyglet.input.base import AbsoluteAxis, Button, Control

INPUT_NAME = re.compile(r"b\d+|[+-]a\d+|h\d+\.[1248]")
_HAT_BITS = 1, 3, 2, 6, 4, 12, 8, 9
"""Clockwise from up."""
_FULL_TURN = 36000
"""DirectInput gives a hat's angle in hundredths of a degree. macOS numbers its positions."""


class RawPad:
    def __init__(self, controls: Iterable[Control], on_change: Callable[[str], None]) -> None:
        """`on_change` gets the name of each input whose value has changed."""
        self.values: dict[str, float] = {}
        """1 when fully pressed. An axis is missing until it has reported, as on Windows."""
        self.names: set[str] = set()
        self._on_change = on_change
        self._handlers: list[tuple[Control, Callable[[float], None]]] = []
        counts = {"a": 0, "b": 0, "h": 0}
        for control in controls:
            if isinstance(control, Button):
                kind = "b"
            elif isinstance(control, AbsoluteAxis) and control.min < control.max:
                kind = "h" if control.name == AbsoluteAxis.HAT else "a"
            else:
                continue
            name = f"{kind}{counts[kind]}"
            counts[kind] += 1
            self.names |= _inputs(control, name, 0).keys()
            if control.value is not None:
                self.values |= _inputs(control, name, control.value)
            handler = partial(self._change, control, name)
            control.push_handlers(on_change=handler)
            self._handlers.append((control, handler))

    def close(self) -> None:
        for control, handler in self._handlers:
            control.remove_handler("on_change", handler)

    def _change(self, control: Control, name: str, value: float) -> None:
        for one, level in _inputs(control, name, value).items():
            if self.values.get(one) != level:
                self.values[one] = level
                self._on_change(one)


def _inputs(control: Control, name: str, value: float) -> dict[str, float]:
    if not isinstance(control, AbsoluteAxis):
        return {name: float(bool(value))}
    span = control.max - control.min
    if control.name != AbsoluteAxis.HAT:
        tilt = 2 * (value - control.min) / span - 1
        return {f"+{name}": tilt, f"-{name}": -tilt}
    turn = (value - control.min) / (_FULL_TURN if span > _FULL_TURN else span + 1)
    bits = _HAT_BITS[round(turn * 8) % 8] if 0 <= turn < 1 else 0
    return {f"{name}.{bit}": float(bool(bits & bit)) for bit in (1, 2, 4, 8)}
