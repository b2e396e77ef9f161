"""What makes the lobby a party: bunting, confetti, and everyone standing together."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.contrast import BLACK
from game.ui.presets.gallery import WALL
from game.ui.theme import INK, PLAYERS, Colour

_FLAG, _SWAG, _SAG = 26, 8, 14
_LARGEST_FIGURE, _SMALLEST_FIGURE = 190, 40


@cache
def _confetti() -> list[tuple[float, float, float]]:
    chance = Random(1)
    return [(chance.random(), chance.random(), chance.random()) for _ in range(48)]


def draw_backdrop(canvas: Canvas, time: float) -> None:
    canvas.clear(BLACK if canvas.high_contrast else WALL)
    box, time = canvas.box, 0 if canvas.calm else time
    for index, (x, y, pace) in enumerate(_confetti()):
        fallen = (y + time * (0.012 + 0.02 * pace)) % 1 * (box.h + 20) - 10
        kind, size = index % 6, 9 + 8 * pace
        canvas.image(
            f"emblem-{kind + 1}",
            x * box.w,
            fallen,
            size,
            tint=PLAYERS[kind],
            alpha=0.5,
            angle=x * 999,
        )


def draw_bunting(canvas: Canvas, box: Box) -> None:
    """It hangs from the top of the box."""
    count = _SWAG * max(1, round(box.w / _FLAG / _SWAG))
    for index in range(count):
        along = (index % _SWAG + 0.5) / _SWAG * math.pi
        x, y = box.x + (index + 0.5) * box.w / count, box.y + 10 + _SAG * math.sin(along)
        angle = 180 + 14 * math.cos(along)
        canvas.image("emblem-2", x, y, _FLAG + 2, tint=PLAYERS[index % 6], angle=angle)


def draw_crowd(
    canvas: Canvas, box: Box, figures: Sequence[tuple[str, Colour]], time: float
) -> None:
    """Shoulder to shoulder and as large as the box allows, under bunting if there is room."""
    size = min(_LARGEST_FIGURE, box.h / 1.12, box.w / (0.62 * len(figures) + 0.38))
    if size < _SMALLEST_FIGURE:
        return
    if box.h > size + 50:
        draw_bunting(canvas, box)
        box = box._replace(y=box.y + 36, h=box.h - 36)
    pitch = min(size * 0.85, (box.w - size) / max(1, len(figures) - 1))
    places = [box.cx + (index - (len(figures) - 1) / 2) * pitch for index in range(len(figures))]
    for x in places:
        canvas.image("shadow", x, box.cy + size * 0.45, size * 0.8, colour=INK, alpha=0.6)
    for index, (x, (figure, tint)) in enumerate(zip(places, figures, strict=True)):
        beat = 0 if canvas.calm else math.sin(time * 4 + index * 1.3)
        canvas.image(figure, x, box.cy - abs(beat) * size * 0.05, size, tint=tint, angle=3 * beat)
