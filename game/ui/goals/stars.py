"""Rows of stars."""

from game.sim.challenge.attempt import MOST_STARS
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, MUTED

TERM_HEIGHT = 24


def draw_stars(
    canvas: Canvas, x: float, y: float, size: float, earned: int, count: int = MOST_STARS
) -> None:
    """From `x` to the right."""
    for index in range(count):
        canvas.image("star" if index < earned else "star-empty", x + (index + 0.5) * size, y, size)


def draw_terms(canvas: Canvas, box: Box, terms: list[str], earned: int) -> None:
    """A line for each star, from the top of the box."""
    for count, words in enumerate(terms, 1):
        y, is_earned = box.y + (count - 0.5) * TERM_HEIGHT, count <= earned
        draw_stars(canvas, box.x + (MOST_STARS - count) * 17, y, 17, count * is_earned, count)
        room, colour = box.w - 60, CREAM if is_earned else MUTED
        size = 13 if canvas.width_of(words, 13) <= room else 11
        canvas.text(words, box.x + 60, y, size, colour, room=room)
