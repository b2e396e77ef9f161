"""Rectangles in the canvas's units, from the top left."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> "Box":
        return cls(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def has(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def columns(self, count: int, gap: float) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def stacked(self, count: int, gap: float) -> list["Box"]:
        """This box, and more of its size below it."""
        return [self._replace(y=self.y + index * (self.h + gap)) for index in range(count)]


def overlap(one: Box, other: Box) -> bool:
    """Whether two boxes share more than an edge."""
    return overlaps_any(one, (other,))


def overlaps_any(box: Box, others: Iterable[Box]) -> bool:
    left, top, width, height = box.inset(1e-6)
    right, bottom = left + width, top + height
    return any(x < right and left < x + w and y < bottom and top < y + h for x, y, w, h in others)
