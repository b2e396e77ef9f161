"""The signs at a fighter: lives, facing, bow, side and danger.

Each function takes the cell's box. Numbers are pictures, since moving text is slow to draw.
"""

from game.sim.grid import DOWN, LEFT, OFFSETS, RIGHT, UP, Direction
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.stage.signs import draw_number, draw_team_number
from game.ui.theme import CREAM, GOLD, INK, WHITE, Colour

_RED: Colour = (217, 38, 70)
"""Darker than the palette's red, which in grey is close to the grass."""
_HEARTS_SHOWN = 3
_SMALLEST_SIGN = 15
_FEET = 0.47
"""In cells, how far below the middle the lives are."""
_FACING_OUT = {LEFT: 0.78, RIGHT: 0.78, UP: 1.05}


def sign_size(canvas: Canvas, cell: Box) -> float:
    """The width of a heart, by which the other signs are measured."""
    return max(_SMALLEST_SIGN, cell.w * 0.34) * canvas.sign_scale


def draw_lives(canvas: Canvas, cell: Box, lives: int, *, is_crowded: bool) -> float:
    """A row of hearts at the feet, or one with a number if that is clearer. Returns the width."""
    size, y = sign_size(canvas, cell), cell.y + cell.h * (0.5 + _FEET)
    if lives > (1 if is_crowded else _HEARTS_SHOWN):
        size *= 1.45
        canvas.image("life", cell.cx, y, size)
        draw_number(canvas, min(lives, 999), cell.cx, y - size * 0.03, size * 0.34, WHITE)
        return size
    for index in range(lives):
        x = cell.cx + size * 0.8 * (index - (lives - 1) / 2)
        canvas.image("life", x, y, size)
    return size * (0.8 * lives + 0.2)


def draw_countdown(canvas: Canvas, cell: Box, seconds: int, *, mine: bool) -> None:
    size, y = sign_size(canvas, cell), cell.y + cell.h * (0.5 + _FEET)
    canvas.image("status", cell.cx, y, size * 2.3, tint=CREAM if mine else INK, stretch=(1, 1.3))
    canvas.image("clock", cell.cx - size * 0.55, y, size * 0.8)
    x, colour = cell.cx + size * 0.42, INK if mine else WHITE
    draw_number(canvas, min(seconds, 999), x, y, size * 0.48, colour)


def draw_emblem(canvas: Canvas, cell: Box, emblem: int, colour: Colour) -> None:
    """At the left shoulder."""
    x, y, size = cell.x + cell.w * 0.03, cell.y - cell.h * 0.14, sign_size(canvas, cell)
    canvas.image(f"emblem-{emblem + 1}", x, y, size * 0.9, tint=colour)


def draw_team(canvas: Canvas, cell: Box, team: int, lives_width: float) -> None:
    """Left of the lives."""
    size = sign_size(canvas, cell)
    x = cell.cx - (lives_width + size * 0.8) / 2
    draw_team_number(canvas, x, cell.y + cell.h * (0.5 + _FEET), size, team)


def draw_reload(canvas: Canvas, cell: Box, share: float) -> None:
    """A gauge along the top of the lives."""
    size = sign_size(canvas, cell)
    y = cell.y + cell.h * (0.5 + _FEET) - size * 0.72
    canvas.bar(Box.around(cell.cx, y, size * 1.9, size * 0.36), share, GOLD)


def draw_facing(canvas: Canvas, cell: Box, facing: Direction, *, is_crowded: bool) -> None:
    """Clear of the figure, unless that would put it on another."""
    (dx, dy), size = OFFSETS[facing], sign_size(canvas, cell)
    if facing == DOWN:
        out = cell.w * _FEET + size * 0.85
    else:
        out = cell.w * (0.42 if is_crowded else _FACING_OUT[facing])
    canvas.image(
        "heading", cell.cx + dx * out, cell.cy + dy * out, size * 1.1, angle=ANGLES[facing]
    )


def draw_own_ring(canvas: Canvas, cell: Box, colour: Colour) -> None:
    """On the floor under a player's own fighter: a full disc, where a team-mate has a ring."""
    y = cell.cy + cell.h * 0.24
    for size, shade in ((1.72, INK), (1.6, WHITE), (1.3, colour)):
        canvas.image("disc", cell.cx, y, cell.w * size, colour=shade, stretch=(1, 0.68))


def draw_team_ring(canvas: Canvas, cell: Box) -> None:
    """Under a team-mate of the people at this machine."""
    y = cell.cy + cell.h * 0.24
    for size, colour in ((1.62, INK), (1.52, WHITE)):
        canvas.image("ring", cell.cx, y, cell.w * size, colour=colour, stretch=(1, 0.68))


def draw_danger(canvas: Canvas, cell: Box) -> None:
    """Behind a fighter who is aimed at, or whose cell is closing."""
    for size, colour in ((2.05, INK), (1.85, _RED)):
        canvas.image("blast", cell.cx, cell.cy - cell.h * 0.1, cell.w * size, colour=colour)


def draw_warning(canvas: Canvas, cell: Box, *, fatal: bool) -> None:
    """An exclamation mark for someone who is aimed at, or a skull if the hit would kill."""
    x, y, size = cell.right - cell.w * 0.02, cell.y - cell.h * 0.14, sign_size(canvas, cell) * 1.1
    if fatal:
        canvas.image("disc", x, y, size * 1.2, colour=INK)
        canvas.image("skull", x, y, size * 1.1)
    else:
        canvas.image("aimed-at", x, y, size)


def draw_overhead(canvas: Canvas, cell: Box, picture: str) -> None:
    """A sign on the head, such as the leader's crown."""
    x, y = cell.cx + cell.w * 0.2, cell.y - cell.h * 0.42
    canvas.image(picture, x, y, sign_size(canvas, cell) * 1.4, angle=18)
