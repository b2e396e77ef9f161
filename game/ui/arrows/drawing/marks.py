"""What is always shown of a fighter, within its own cell: emblem, lives, facing, bow and danger.

Each function takes the cell's box. Numbers are pictures, since moving text is slow to draw.
"""

from game.sim.grid import DOWN, OFFSETS, Direction
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, GOLD, INK, NIGHT, WHITE, Colour

_RED: Colour = (217, 38, 70)
_PINK: Colour = (255, 158, 170)
"""Darker and lighter than the palette's red, which in grey is close to the grass."""
FRAME_SIZE = 1.36
"""In cells, how wide one's own tile is while it is in danger."""
_NUMBER_STARTS = {1: 0.67, 2: 0.58, 3: 0.4}
"""By its digits, how far along the status a number starts."""
_HEARTS_SHOWN = 3
_SMALLEST_FOR_HEARTS = 34
"""In a smaller cell a row of hearts cannot be counted, so a number is shown."""


def status_box(cell: Box, facing: Direction | None = None) -> Box:
    """At the feet, or just above the facing mark if that is there."""
    height = cell.h * 0.31
    bottom = cell.bottom - cell.h * (0.17 if facing == DOWN else 0)
    return Box(cell.x + cell.w * 0.05, bottom - height, cell.w * 0.9, height)


def draw_lives(canvas: Canvas, box: Box, seat: int, colour: Colour, lives: int, mine: bool) -> None:
    _draw_emblem(canvas, box, seat, colour, mine)
    if lives > _HEARTS_SHOWN or box.w < _SMALLEST_FOR_HEARTS * 0.9:
        _draw_count(canvas, box, "life-pip", _RED if mine else _PINK, lives, mine)
        return
    for index in range(lives):
        x = box.x + box.w * (0.635 + 0.205 * (index - (lives - 1) / 2))
        canvas.image("life-pip", x, box.cy, box.w * 0.2, colour=_RED if mine else _PINK)


def draw_countdown(
    canvas: Canvas, box: Box, seat: int, colour: Colour, seconds: int, mine: bool
) -> None:
    _draw_emblem(canvas, box, seat, colour, mine)
    _draw_count(canvas, box, "clock", WHITE, seconds, mine)


def draw_reload(canvas: Canvas, status: Box, share: float) -> None:
    """A gauge along the top of the status."""
    height = max(4, status.h * 0.4)
    canvas.bar(
        Box(status.x + status.w * 0.3, status.y - height * 0.7, status.w * 0.64, height),
        share,
        GOLD,
    )


def draw_facing(canvas: Canvas, cell: Box, facing: Direction) -> None:
    (dx, dy), out = OFFSETS[facing], cell.w * 0.4
    x, y = cell.cx + dx * out, cell.cy + dy * out - abs(dx) * cell.h * 0.06
    canvas.image("heading", x, y, cell.w * 0.42, angle=ANGLES[facing])


def draw_tile(canvas: Canvas, cell: Box, *, mine: bool, aimed_at: bool) -> None:
    """Under a fighter: cream for one's own, red if it is aimed at, and red in cream for both."""
    if mine:
        canvas.image("fighter-tile", cell.cx, cell.cy, cell.w * (FRAME_SIZE if aimed_at else 1.06))
    if aimed_at:
        canvas.image("fighter-tile", cell.cx, cell.cy, cell.w, colour=_RED)


def draw_team_ring(canvas: Canvas, cell: Box) -> None:
    """Around a team-mate of the people at this machine."""
    for size, colour in ((1.32, INK), (1.24, CREAM)):
        canvas.image("ring", cell.cx, cell.cy, cell.w * size, colour=colour)


def draw_warning(canvas: Canvas, cell: Box, *, fatal: bool) -> None:
    """An exclamation mark for someone who is aimed at, or a skull if the hit would kill."""
    x, y, size = cell.right - cell.w * 0.17, cell.y + cell.h * 0.13, cell.w * 0.4
    if fatal:
        canvas.image("disc", x, y, size * 1.2, colour=INK)
        canvas.image("skull", x, y, size * 1.1)
    else:
        canvas.image("aimed-at", x, y, size)


def draw_corner(canvas: Canvas, cell: Box, picture: str) -> None:
    """A small sign at the top left, such as the leader's crown."""
    canvas.image(picture, cell.x + cell.w * 0.2, cell.y + cell.h * 0.14, cell.w * 0.42, angle=-20)


def _draw_emblem(canvas: Canvas, box: Box, seat: int, colour: Colour, mine: bool) -> None:
    canvas.image("status", box.cx, box.cy, box.w, tint=CREAM if mine else NIGHT)
    canvas.image(f"emblem-{seat + 1}", box.x + box.w * 0.15, box.cy, box.w * 0.4, tint=colour)


def _draw_count(
    canvas: Canvas, box: Box, picture: str, colour: Colour, count: int, mine: bool
) -> None:
    """A picture and a number, right of the emblem. Three digits take the picture's room."""
    digits, step = str(min(count, 999)), box.w * 0.175
    left = box.x + box.w * _NUMBER_STARTS[len(digits)]
    if len(digits) < 3:
        canvas.image(picture, left - box.w * 0.125, box.cy, box.w * 0.22, colour=colour)
    for index, digit in enumerate(digits):
        x = left + step * (index + 0.5)
        canvas.image(f"digit-{digit}", x, box.cy, box.w * 0.165, colour=INK if mine else WHITE)
