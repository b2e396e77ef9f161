"""Which part of a drawing shows, and how large."""

from game.sim.grid import Cell
from game.ui.controls.wheel import Wheel
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point

_ZOOMS = (4, 6, 9, 13, 18, 25, 34, 46, 62)
"""A cell's size in the canvas's units."""
_MARGIN = 1.1
"""In cells, around the map."""


class Viewport:
    def __init__(self) -> None:
        self._zoom: float | None = None
        """None while the whole map shows."""
        self._middle: Point = 0, 0
        self._wheel = Wheel()
        self._box, self._size, self._scale = Box(0, 0, 1, 1), (1, 1), 1.0

    def place(self, box: Box, size: tuple[int, int], scale: float) -> Camera:
        """Say where the map shows and how many cells it has. Returns the camera for that."""
        self._box, self._size, self._scale = box, size, scale
        return self.camera

    @property
    def camera(self) -> Camera:
        box, cell = self._box, self._cell()
        x, y = self._middle = (
            _within(self._middle[0], self._size[0], box.w / cell),
            _within(self._middle[1], self._size[1], box.h / cell),
        )
        return Camera(box.cx - x * cell, box.cy - y * cell, cell).on_pixels(self._scale)

    def fit(self) -> None:
        self._zoom = None

    def zoom(self, by: int, around: Point) -> None:
        """One step in or out. What is at this point of the canvas stays there."""
        before, whole = self.camera, self._fitting()
        now = self._zoom or whole
        steps = [step for step in _ZOOMS if step > whole * 1.15 and (step - now) * by > 0]
        if steps:
            self._zoom = steps[0 if by > 0 else -1]
        elif by < 0:
            self.fit()
        cell = self._cell()
        self._middle = (
            (around[0] - before.x) / before.cell + (self._box.cx - around[0]) / cell,
            (around[1] - before.y) / before.cell + (self._box.cy - around[1]) / cell,
        )

    def roll(self, notches: float, around: Point) -> None:
        """Zoom by the wheel."""
        if step := self._wheel.step(notches):
            self.zoom(step, around)

    def pan(self, dx: float, dy: float) -> None:
        """Move the map by so many units."""
        cell = self._cell()
        self._middle = self._middle[0] - dx / cell, self._middle[1] - dy / cell

    def show(self, cell: Cell) -> None:
        camera = self.camera
        moved = camera.showing(cell, self._box)
        self.pan(moved.x - camera.x, moved.y - camera.y)

    def _fitting(self) -> float:
        width, height = (side + 2 * _MARGIN for side in self._size)
        return min(self._box.w / width, self._box.h / height, _ZOOMS[-1])

    def _cell(self) -> float:
        """Whole pixels, so that tiles meet without seams."""
        return max(1, int(max(self._zoom or 0, self._fitting()) * self._scale)) / self._scale


def _within(middle: float, cells: int, seen: float) -> float:
    if seen >= cells + 2 * _MARGIN:
        return cells / 2
    return min(max(middle, seen / 2 - _MARGIN), cells + _MARGIN - seen / 2)
