"""What is behind the menus: a chequered board that drifts."""

from math import ceil

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import INK, Colour

_LIGHT: Colour = (58, 36, 148)
_DARK: Colour = (51, 31, 133)
_TILE = 96
_UNITS_A_SECOND = 8


class Backdrop:
    """The window has one, so that the drift goes on from one menu to the next."""

    def __init__(self) -> None:
        self._drift = 0.0

    def update(self, seconds: float) -> None:
        self._drift = (self._drift + seconds * _UNITS_A_SECOND) % _TILE

    def draw(self, canvas: Canvas) -> None:
        if canvas.high_contrast:
            canvas.clear(INK)
            return
        canvas.clear(_LIGHT)
        start = self._drift - _TILE
        for row in range(ceil(canvas.box.h / _TILE) + 1):
            for column in range(row % 2, ceil(canvas.box.w / _TILE) + 1, 2):
                canvas.fill(Box(start + column * _TILE, start + row * _TILE, _TILE, _TILE), _DARK)
        canvas.flush()
