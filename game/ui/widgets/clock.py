"""Times as a clock shows them."""

import math

from game.sim.ticks import TICKS_PER_SECOND
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import CREAM, DANGER


def whole_seconds(ticks: int) -> int:
    """What a countdown shows: 1 until it is over."""
    return max(0, math.ceil(ticks / TICKS_PER_SECOND))


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def draw_clock(canvas: Canvas, box: Box, ticks: int, limit: int) -> None:
    """The time left if there is a limit, or else the time played."""
    seconds = whole_seconds(limit - ticks) if limit else ticks // TICKS_PER_SECOND
    face = clock_face(seconds)
    canvas.panel(box)
    colour = DANGER if limit and seconds <= 10 else CREAM
    size = 24 if len(face) < 6 else 16
    canvas.text(face, box.cx, box.cy - 1, size, colour, face=Face.DISPLAY, align="centre")
