"""Learning a pad's layout from one press of each of its controls in turn."""

from collections.abc import Mapping

from game.files.settings import PadControl, PadLayout

_DPAD: tuple[PadControl, ...] = "dpup", "dpdown", "dpleft", "dpright"
_STICKS: tuple[tuple[PadControl, ...], ...] = ("leftx", "lefty"), ("rightx", "righty")
_GROUPS: tuple[tuple[PadControl, ...], ...] = (
    ("a",),
    ("b",),
    ("x",),
    ("y",),
    _DPAD,
    *_STICKS,
    ("start",),
    ("back",),
    ("leftshoulder",),
    ("rightshoulder",),
    ("lefttrigger",),
    ("righttrigger",),
    ("leftstick",),
    ("rightstick",),
)
"""A pad has all of a group, or none of it."""
STEPS = tuple(control for group in _GROUPS for control in group)
_PRESSED, _RELEASED, _CENTRED = 0.6, 0.3, 0.1


def is_usable(layout: PadLayout) -> bool:
    """Whether it can work the menus."""
    return {"a", "b"} <= layout.keys() and any(
        set(ways) <= layout.keys() for ways in (_DPAD, *_STICKS)
    )


class PadLesson:
    """A press counts once it is let go, since some triggers report as a button and an axis."""

    def __init__(self, values: Mapping[str, float]) -> None:
        """`values` are the pad's inputs while nothing touches its axes."""
        self.layout: PadLayout = {}
        self.step = 0
        self._reported = set(values)
        self._resting = {name for name in values if _is_axis(name) and values[name] > _PRESSED}
        """The ends at which triggers rest."""
        self._first_reports: set[str] = set()
        self._pressed: list[str] = []
        self._held: set[str] = set()

    @property
    def asked(self) -> PadControl | None:
        return STEPS[self.step] if self.step < len(STEPS) else None

    def hear(self, name: str, value: float) -> None:
        if _is_axis(name) and name not in self._reported and value > _PRESSED:
            self._resting.add(name)
            self._first_reports.add(name)
        elif name in self._first_reports:
            self._first_reports.remove(name)
            if abs(value) < _CENTRED:
                # Only a D-pad goes from an end to the middle at once, so that was a press.
                self._resting.remove(name)
                self._pressed.append(name)
        self._reported.add(name)
        if value > _PRESSED and name not in self._resting:
            self._pressed.append(name)
            self._held.add(name)
        elif value < _RELEASED:
            self._held.discard(name)
        if self._pressed and not self._held:
            self._learn(self._pressed[0])
            self._pressed.clear()

    def skip(self) -> None:
        """Skipping B, which every pad needs, ends the lesson."""
        if group := next((group for group in _GROUPS if self.asked in group), None):
            self.layout = {one: name for one, name in self.layout.items() if one not in group}
            self.step = len(STEPS) if group == ("b",) else STEPS.index(group[-1]) + 1

    def _learn(self, name: str) -> None:
        sticks = [one for stick in _STICKS for one in stick]
        taken = {
            *self.layout.values(),
            *(_opposite(self.layout[one]) for one in sticks if one in self.layout),
        }
        if name == self.layout.get("a"):
            self.skip()
        elif self.asked and name not in taken and (_is_axis(name) or self.asked not in sticks):
            self.layout[self.asked] = name
            self.step += 1


def _is_axis(name: str) -> bool:
    return name[0] in "+-"


def _opposite(end: str) -> str:
    return ("-" if end[0] == "+" else "+") + end[1:]
