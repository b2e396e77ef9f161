"""The hall in which a cup's standings and podium are shown."""

import math

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.result_art import draw_rays
from game.ui.theme import CREAM, INK, NIGHT, PLAYERS, Colour, mixed

_WALL: Colour = (46, 30, 118)
_FLOOR: Colour = (66, 48, 140)
_PENNANT_STEP, _BANNER_WIDTH = 38, 76


def draw_wall(canvas: Canvas, side: int, x: float, y: float, time: float) -> None:
    """Light from this point, and banners in the colour of `side`."""
    box, colour = canvas.box, PLAYERS[side]
    time = 0 if canvas.calm else time
    canvas.clear(INK if canvas.high_contrast else _WALL)
    draw_rays(canvas, x, y, box.w * 0.5, mixed(colour, (200, 130, 255), 0.45), time)
    for edge, way in ((0, 1), (box.w, -1)):
        at = edge + way * (12 + _BANNER_WIDTH / 2 + (box.w - 960) / 8)
        canvas.image("banner", at, 128, _BANNER_WIDTH, colour=colour)
        canvas.fill(Box(at - 1.5, 0, 3, 40), INK)
        canvas.image("crown", at, 112, 46)
        _draw_bunting(canvas, edge, way * (box.w / 2 - 110), time)


def draw_floor(canvas: Canvas, top: float) -> None:
    """Chequered, with rows that grow towards the viewer."""
    box = canvas.box
    canvas.fill(Box(0, top - 3, box.w, box.h - top + 3), INK)
    y, row = top, 0
    while y < box.h:
        height, width = 12 + 7 * row, 64 + 14 * row
        shade = mixed(_FLOOR, NIGHT, min(1, row / 6))
        canvas.fill(Box(0, y, box.w, height), shade)
        reach = math.ceil(box.w / width / 2)
        for column in range(-reach, reach + 1):
            if (column + row) % 2:
                tile = Box(box.cx + (column - 0.5) * width, y, width, height)
                canvas.fill(tile, CREAM, 0.05)
        y, row = y + height, row + 1


def _draw_bunting(canvas: Canvas, start: float, span: float, time: float) -> None:
    count = round(abs(span) / _PENNANT_STEP)
    for index in range(count):
        along = (index + 0.5) / count
        slope = math.degrees(math.atan(96 * (1 - 2 * along) / span))
        canvas.image(
            "pennant",
            start + span * along,
            8 + 96 * along * (1 - along) - 6 * along,
            abs(span) / count + 3,
            colour=PLAYERS[index % 6],
            angle=slope + 3 * math.sin(time * 2 + index),
            stretch=(1, 0.8),
        )
