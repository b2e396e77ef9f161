"""The page of *How to play* that shows a game's twists, each with a small scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.sim.grid import Cell
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.theme import GOLD, NIGHT

# Translators: optional rules that change how a game plays.
TWISTS_TAB = message("twists")
_CELL = 38
_GAP = 10


class Lesson(NamedTuple):
    draw_scene: Callable[[Canvas, Camera], None]
    """Draws five cells by three."""
    heading: str
    text: str


def signs_in(scene: Sequence[str]) -> list[tuple[Cell, str]]:
    return [((x, y), sign) for y, row in enumerate(scene) for x, sign in enumerate(row)]


def draw_twists(canvas: Canvas, box: Box, lessons: Sequence[Lesson]) -> None:
    intro = _("Try these under More games, or turn them on in a party's rules.")
    canvas.paragraph(intro, box._replace(h=22))
    count = -(-len(lessons) // 2)
    rows = Box(box.x, box.y + 34, box.w, (box.h - 34 + _GAP) / count - _GAP).stacked(count, _GAP)
    cards = (card for row in rows for card in row.columns(2, _GAP))
    for card, lesson in zip(cards, lessons, strict=False):
        canvas.panel(card, NIGHT, radius=12)
        lesson.draw_scene(canvas, Camera(card.x + 18, card.cy - 1.5 * _CELL, _CELL))
        left = card.x + 5 * _CELL + 38
        canvas.text(lesson.heading, left, card.y + 30, 24, GOLD, face=Face.DISPLAY)
        canvas.paragraph(lesson.text, Box(left, card.y + 50, card.right - left - 10, card.h - 56))
