"""What result panels are made of: the verdict, the table of players, and the celebration."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import CREAM, GOLD, LETTERING, MUTED, NIGHT, PLAYERS, RAISED, Colour

ROW_HEIGHT = 27
_COLUMN_WIDTH = 58
_CONFETTI = 70
_GOLDEN_RATIO = 0.618034
"""Its multiples spread evenly between 0 and 1."""


class Row(NamedTuple):
    seat: int
    name: str
    figures: Sequence[int]
    won: bool
    mine: bool
    side: int | None = None
    """The index of its colour and emblem, if that is not its seat's."""


def draw_verdict(canvas: Canvas, box: Box, words: str, colour: Colour) -> None:
    """In the middle of the box, as large as fits: it may hold a long name."""
    fitting = (size for size in (48, 30) if canvas.width_of(words, size, Face.DISPLAY) <= box.w)
    size, face = next(fitting, 21), Face.DISPLAY
    canvas.text(
        words, box.cx, box.cy, size, colour, face=face, align="centre", room=box.w, shadow=True
    )


def draw_table(canvas: Canvas, box: Box, headings: Sequence[str], rows: Sequence[Row]) -> None:
    """A line of headings and then the rows, from the top of the box."""
    left = box.right - _COLUMN_WIDTH * len(headings)
    columns = [left + (column + 0.5) * _COLUMN_WIDTH for column in range(len(headings))]
    for heading, x in zip(headings, columns, strict=True):
        canvas.text(heading, x, box.y + ROW_HEIGHT / 2, 13, MUTED, align="centre")
    for place, row in enumerate(rows, start=1):
        line = Box(box.x, box.y + place * ROW_HEIGHT, box.w, ROW_HEIGHT - 1)
        side = row.seat if row.side is None else row.side
        fill, colour = (RAISED, LETTERING[side]) if row.won else (NIGHT, CREAM)
        canvas.panel(line, fill, edge=CREAM if row.mine else fill, radius=8)
        canvas.image(f"emblem-{side + 1}", line.x + 17, line.cy, 20, tint=PLAYERS[side])
        x = line.x + 34
        x += canvas.text(row.name, x, line.cy - 1, 16, colour, room=left - x - 26 * row.won)
        if row.won:
            canvas.image("crown", x + 16, line.cy - 1, 22)
        for figure, x in zip(row.figures, columns, strict=True):
            canvas.text(str(figure), x, line.cy - 1, 16, colour, align="centre")


def draw_confetti(canvas: Canvas, box: Box, seconds: float, colour: Colour) -> None:
    """It falls through the box. With reduced motion it hangs still."""
    seconds = 0 if canvas.calm else seconds
    colours = (GOLD, colour, CREAM, PLAYERS[2], PLAYERS[3])
    for index in range(_CONFETTI):
        across, start = index * _GOLDEN_RATIO % 1, index / _CONFETTI
        fallen = (start + seconds * (0.22 + index % 7 * 0.03)) % 1
        canvas.image(
            "spark" if index % 3 else "disc",
            box.x + across * box.w + 14 * math.sin(seconds * 3 + index),
            box.y + 12 + fallen * (box.h - 12),
            24 if index % 3 else 11,
            colour=colours[index % len(colours)],
            alpha=min(1, fallen * 12),
            angle=index * 40 + seconds * 160,
        )


def draw_champion(canvas: Canvas, figure: str, seat: int, x: float, y: float, time: float) -> None:
    """A winner's figure, crowned and jumping in a glow."""
    hop = 0 if canvas.calm else 9 * abs(math.sin(time * 6))
    canvas.image("glow", x, y, 130, colour=GOLD, alpha=0.55)
    canvas.image(f"{figure}-down", x, y - hop, 72, tint=PLAYERS[seat])
    canvas.image("crown", x, y - hop - 35, 28)
