"""Where an arena's cells are on the canvas."""

import math
from typing import NamedTuple

from game.sim.arena import Arena
from game.sim.grid import Cell
from game.ui.draw.box import Box

Point = tuple[float, float]

_LARGEST_CELL = 84
_SMALLEST_READABLE = 22
_FOLLOWED_CELL = 38


class Camera(NamedTuple):
    x: float
    y: float
    """The top left corner of the first cell."""
    cell: float
    follows: bool = False

    @classmethod
    def on(
        cls, arena: Arena, box: Box, scale: float, margin: float, focus: Point | None = None
    ) -> "Camera":
        """The whole arena and a margin of cells; or, if that is too small to read, the focus."""
        cell = min(
            box.w / (arena.width + 2 * margin), box.h / (arena.height + 2 * margin), _LARGEST_CELL
        )
        follows = focus is not None and cell < _SMALLEST_READABLE
        # Whole pixels, so that tiles meet without seams.
        cell = max(1, int((_FOLLOWED_CELL if follows else cell) * scale)) / scale
        fx, fy = focus or (0, 0)
        x = box.cx - cell * _middle(arena.width, margin, box.w / cell, fx if follows else None)
        y = box.cy - cell * _middle(arena.height, margin, box.h / cell, fy if follows else None)
        return cls(round(x * scale) / scale, round(y * scale) / scale, cell, follows)

    @property
    def figure(self) -> float:
        """The size of a cell for what stands on it, which must be seen however small cells are."""
        return max(self.cell, _SMALLEST_READABLE)

    def centre(self, point: Point) -> Point:
        return self.x + (point[0] + 0.5) * self.cell, self.y + (point[1] + 0.5) * self.cell

    def cell_at(self, x: float, y: float) -> Cell:
        return math.floor((x - self.x) / self.cell), math.floor((y - self.y) / self.cell)


def _middle(cells: int, margin: float, seen: float, focus: float | None) -> float:
    """Along one axis, the place in the arena to put in the middle of the box."""
    if focus is None or seen >= cells + 2 * margin:
        return cells / 2
    return min(max(focus + 0.5, seen / 2 - margin), cells + margin - seen / 2)
