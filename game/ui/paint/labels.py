"""Labels in the arena. Each takes the first place that covers no character, danger or label."""

from collections.abc import Iterable

from game.sim.grid import DOWN, LEFT, OFFSETS, RIGHT, UP
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.match.stage import draw_tag
from game.ui.theme import CREAM

_TAG_HEIGHT = 21
_POINTER_ANGLES = {UP: 0, DOWN: 180, LEFT: 270, RIGHT: 90}
"""By the side of its character that a pointer is on, the best side first."""


def body_box(lens: Camera, at: Point) -> Box:
    """The room that a character takes. Its head reaches into the cell above."""
    (x, y), size = lens.centre(at), lens.figure
    return Box(x - size * 0.48, y - size * 0.7, size * 0.96, size * 1.2)


def cell_box(lens: Camera, at: Point) -> Box:
    return Box.around(*lens.centre(at), lens.cell * 0.96, lens.cell * 0.96)


def overlap(one: Box, other: Box) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


class Labels:
    """The labels of one frame, the most needed first."""

    def __init__(self, canvas: Canvas, lens: Camera, taken: Iterable[Box]) -> None:
        self._canvas, self._lens, self._taken = canvas, lens, list(taken)

    def countdown(self, at: Point, seconds: int, seat: int) -> None:
        """On the cell where a character will be reborn. The score strip always has it too."""
        self._tag(f"{seconds} s", seat, [self._lens.centre(at)])

    def pointer(self, at: Point, seat: int, bob: float, name: str = "") -> None:
        """An arrow at a character from a free side, or a small one on its hat if none is free."""
        (x, y), figure = self._lens.centre(at), self._lens.figure
        size = figure * 0.56
        for side, angle in _POINTER_ANGLES.items():
            (dx, dy), gap = OFFSETS[side], figure * (1 if side == UP else 0.8)
            box = Box.around(x + dx * gap, y + dy * gap, size, size)
            if self._claim(box):
                sway = bob * figure * 0.04
                self._canvas.image(
                    "pointer", box.cx + dx * sway, box.cy + dy * sway, size, tint=CREAM, angle=angle
                )
                if name:
                    across, down = (size + self._width(name)) / 2 + 1, (size + _TAG_HEIGHT) / 2 + 1
                    ways = [(dx, dy), *(OFFSETS[way] for way in _POINTER_ANGLES)]
                    self._tag(
                        name, seat, [(box.cx + i * across, box.cy + j * down) for i, j in ways]
                    )
                return
        self._canvas.image("pointer", x - figure * 0.1, y - figure * 0.5, figure * 0.44, tint=CREAM)

    def _tag(self, text: str, seat: int, places: Iterable[Point]) -> None:
        for x, y in places:
            if self._claim(Box.around(x, y, self._width(text), _TAG_HEIGHT)):
                draw_tag(self._canvas, text, x, y, seat)
                return

    def _width(self, text: str) -> float:
        return self._canvas.width_of(text, 13) + 14

    def _claim(self, box: Box) -> bool:
        free = not any(overlap(box, other) for other in self._taken)
        if free:
            self._taken.append(box)
        return free
