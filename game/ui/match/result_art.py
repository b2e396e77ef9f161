"""What result panels are made of: the verdict, the table of players, and the celebration."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, PLAYERS, WHITE, Colour

ROW_HEIGHT = 27
WINNERS_ROW: Colour = (80, 44, 150)
_COLUMN_WIDTH = 58
_CONFETTI, _RAYS = 70, 12
_METALS: tuple[Colour, ...] = GOLD, (200, 208, 232), (222, 142, 84)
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
    portrait: str = ""
    """The name of its figure."""


def draw_verdict(canvas: Canvas, box: Box, words: str, colour: Colour, most: int = 48) -> None:
    """In the middle of the box, as large as fits: it may hold a long name."""
    fitting = (size for size in (most, 30) if canvas.width_of(words, size, Face.DISPLAY) <= box.w)
    size, face = next(fitting, 21), Face.DISPLAY
    canvas.text(
        words, box.cx, box.cy, size, colour, face=face, align="centre", room=box.w, shadow=True
    )


def metal(place: int) -> Colour:
    return _METALS[place - 1] if place <= len(_METALS) else MUTED


def draw_medal(canvas: Canvas, place: int, x: float, y: float, size: float) -> None:
    canvas.panel(Box.around(x, y, size, size), metal(place), radius=size / 2)
    with canvas.text_scale(1):
        canvas.text(str(place), x, y - 1, size * 0.62, INK, face=Face.DISPLAY, align="centre")


def draw_table(canvas: Canvas, box: Box, headings: Sequence[str], rows: Sequence[Row]) -> None:
    """A line of headings and then the rows, from the top of the box."""
    left = box.right - _COLUMN_WIDTH * len(headings)
    columns = [left + (column + 0.5) * _COLUMN_WIDTH for column in range(len(headings))]
    for heading, x in zip(headings, columns, strict=True):
        canvas.text(heading, x, box.y + ROW_HEIGHT / 2, 13, MUTED, align="centre")
    for place, row in enumerate(rows, start=1):
        line = Box(box.x, box.y + place * ROW_HEIGHT, box.w, ROW_HEIGHT - 1)
        side = row.seat if row.side is None else row.side
        fill, colour = (WINNERS_ROW, WHITE) if row.won else (NIGHT, CREAM)
        canvas.panel(line, fill, edge=CREAM if row.mine else fill, radius=8)
        canvas.image(f"emblem-{side + 1}", line.x + 17, line.cy, 20, tint=PLAYERS[side])
        x = line.x + 34
        if row.portrait:
            pose = "cheer" if row.won else "down"
            canvas.image(f"{row.portrait}-{pose}", x + 12, line.cy - 2, 32, tint=PLAYERS[side])
            x += 32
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
        across, start = index * _GOLDEN_RATIO % 1, index**2 * math.sqrt(2) % 1
        fallen = (start + seconds * (0.22 + index % 7 * 0.03)) % 1
        canvas.image(
            "pennant" if index % 3 else "spark",
            box.x + across * box.w + 14 * math.sin(seconds * 3 + index),
            box.y + 12 + fallen * (box.h - 12),
            7 + index % 4 * 2 if index % 3 else 20,
            colour=colours[index % len(colours)],
            alpha=min(1, fallen * 12),
            angle=index * 47 + seconds * 160,
        )


def draw_ray(
    canvas: Canvas, x: float, y: float, length: float, angle: float, colour: Colour, alpha: float
) -> None:
    """A beam of light from a point. The angle is in radians, clockwise from the right."""
    if not canvas.high_contrast:
        x, y = x + math.cos(angle) * length / 2, y + math.sin(angle) * length / 2
        turn = math.degrees(angle) - 90
        canvas.image(
            "beam", x, y, length / 2, colour=colour, alpha=alpha, angle=turn, stretch=(0.55, 1)
        )


def draw_rays(
    canvas: Canvas, x: float, y: float, reach: float, colour: Colour, seconds: float
) -> None:
    """They turn slowly around a point, except with reduced motion."""
    turned = 0.26 + (0 if canvas.calm else seconds * 0.06)
    for index in range(_RAYS):
        draw_ray(canvas, x, y, reach, turned + math.tau * index / _RAYS, colour, 0.6)


def draw_champion(
    canvas: Canvas, figure: str, colour: int, x: float, y: float, time: float
) -> None:
    """A winner's figure, crowned and jumping in a glow."""
    hop = 0 if canvas.calm else 9 * abs(math.sin(time * 6))
    draw_rays(canvas, x, y, 74, GOLD, time * 6)
    canvas.image("glow", x, y, 130, colour=GOLD, alpha=0.45)
    canvas.image(f"{figure}-down", x, y - hop, 72, tint=PLAYERS[colour])
    canvas.image("crown", x, y - hop - 35, 28)
