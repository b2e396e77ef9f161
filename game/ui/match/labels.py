"""Label placement: each label goes beside what it names, where it covers nothing, or is hidden.

Lengths are in cells, so the result is the same in every pane of a split screen.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.ui.draw.box import Box
from game.ui.draw.camera import Point

K = TypeVar("K", bound=Hashable)

SETTLE_SECONDS = 0.5
"""How long a place must stay free before a label moves to it."""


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
            places, ready = label.places(), []
            for index, box in enumerate(places):
                if not _inside(box, bounds) or _hits(box, obstacles) or _hits(box, placed.values()):
                    self._blocked_at[key, index] = now
                elif now - self._blocked_at.get((key, index), -SETTLE_SECONDS) >= SETTLE_SECONDS:
                    ready.append(index)
            if ready:
                # It stays put, unless it can go back above, where it is looked for.
                before = self._chosen.get(key)
                chosen[key] = before if before in ready and ready[0] else ready[0]
                placed[key] = places[chosen[key]]
        self._chosen = chosen
        return placed


def overlap(one: Box, other: Box) -> bool:
    """Whether two boxes share more than an edge."""
    return _hits(one, (other,))


def _hits(box: Box, others: Iterable[Box]) -> bool:
    left, top, width, height = box.inset(1e-6)
    right, bottom = left + width, top + height
    return any(x < right and left < x + w and y < bottom and top < y + h for x, y, w, h in others)


def _inside(box: Box, bounds: Box) -> bool:
    return bounds.has(box.x, box.y) and bounds.has(box.right, box.bottom)
