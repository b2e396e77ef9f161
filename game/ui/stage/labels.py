"""Label placement: each label goes beside what it names, where it covers nothing, or is hidden.

Lengths are in cells, so the result is the same in every pane of a split screen.
"""

import math
from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.ui.draw.box import Box, overlaps_any
from game.ui.draw.camera import Point

K = TypeVar("K", bound=Hashable)

SETTLE_SECONDS = 0.5
"""How long a place must stay free before a label moves to it."""
RETURN_SECONDS = 3.0
"""How long the first place must stay free before a label leaves another for it."""
_CLEARANCE = 0.05


class Label(NamedTuple):
    around: Box
    """What it names."""
    size: Point

    def places(self) -> tuple[Box, ...]:
        """Above, below, right and left, in order of preference."""
        around, (w, h) = self
        x, y = around.cx - w / 2, around.cy - h / 2
        return (
            Box(x, around.y - h, w, h),
            Box(x, around.bottom, w, h),
            Box(around.right, y, w, h),
            Box(around.x - w, y, w, h),
        )


class LabelPlacer(Generic[K]):
    """Remembers where each label was, so that none flickers or jumps from side to side."""

    def __init__(self) -> None:
        self._chosen: dict[K, int] = {}
        self._blocked_at: dict[tuple[K, int], float] = {}

    def place(
        self, labels: dict[K, Label], obstacles: Sequence[Box], bounds: Box, now: float
    ) -> dict[K, Box]:
        """The boxes of the labels that have room. Earlier labels take precedence."""
        placed: dict[K, Box] = {}
        chosen: dict[K, int] = {}
        for key, label in labels.items():
            places, free_for = label.places(), {}
            others = [other.around for other in labels.values() if other is not label]
            taken = [*obstacles, *placed.values(), *map(_with_clearance, others)]
            for index, box in enumerate(places):
                if not _inside(box, bounds) or overlaps_any(box, taken):
                    self._blocked_at[key, index] = now
                else:
                    free_for[index] = now - self._blocked_at.get((key, index), -math.inf)
            if (choice := _choose(free_for, self._chosen.get(key))) is not None:
                chosen[key], placed[key] = choice, places[choice]
        self._chosen = chosen
        return placed


def box_around(one: Box, other: Box) -> Box:
    x, y = min(one.x, other.x), min(one.y, other.y)
    return Box(x, y, max(one.right, other.right) - x, max(one.bottom, other.bottom) - y)


def _with_clearance(box: Box) -> Box:
    """A label directly above or below something else would seem to name it."""
    return Box(box.x, box.y - _CLEARANCE, box.w, box.h + 2 * _CLEARANCE)


def _choose(free_for: dict[int, float], before: int | None) -> int | None:
    """Which of the free places to take, given for how many seconds each has been free."""
    if before in free_for:
        return 0 if free_for.get(0, 0) >= RETURN_SECONDS else before
    return next((index for index, free in free_for.items() if free >= SETTLE_SECONDS), None)


def _inside(box: Box, bounds: Box) -> bool:
    return bounds.has(box.x, box.y) and bounds.has(box.right, box.bottom)
