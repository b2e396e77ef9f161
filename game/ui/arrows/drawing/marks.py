"""The signs at a fighter: lives, facing, bow, side and danger.

Numbers are pictures, since moving text is slow to draw.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.sim.grid import DOWN, OFFSETS, UP, Direction
from game.ui.draw.box import Box
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import RIM, RIM_SIZE
from game.ui.stage.figure import ANGLES
from game.ui.stage.signs import draw_number, draw_team_number
from game.ui.theme import CREAM, GOLD, INK, WHITE, Colour

_RED: Colour = (217, 38, 70)
"""Darker than the palette's red, which in grey is close to the grass."""
_HEARTS_SHOWN = 3
_SMALLEST_SIGN = 14
_SCALE, _IN_SMALL_CELLS, _SMALL_CELL = 1.22, 1.15, 33
_CLEAR_AT = 1.7
"""In cells, how far the nearest other fighter must be for a figure to have its full size."""


class Spot(NamedTuple):
    """A fighter's place. Next to another, the figure and its signs draw back into its own cell."""

    cell: Box
    room: float = 1
    """From 0, next to another fighter, to 1."""

    def between(self, crowded: float, alone: float) -> float:
        return crowded + (alone - crowded) * self.room

    def at(self, crowded: Point, alone: Point) -> Point:
        """Both are in cells from the middle."""
        dx, dy = map(self.between, crowded, alone)
        return self.cell.cx + dx * self.cell.w, self.cell.cy + dy * self.cell.h

    @property
    def figure_scale(self) -> float:
        return self.between(0.95, _SCALE) * (_IN_SMALL_CELLS if self.cell.w < _SMALL_CELL else 1)

    @property
    def feet(self) -> Point:
        return self.at((0, 0.33), (0, 0.56))

    def sign(self, canvas: Canvas) -> float:
        """The width of a heart, by which the other signs are measured."""
        size = max(_SMALLEST_SIGN, self.cell.w * 0.33)
        return size * self.between(0.9 * canvas.sign_scale**0.3, canvas.sign_scale)


def room_at(at: Point, others: Iterable[Point]) -> float:
    nearest = min((math.dist(at, other) for other in others), default=_CLEAR_AT)
    return min(1, max(0, (nearest - 1) / (_CLEAR_AT - 1)))


def draw_lives(canvas: Canvas, spot: Spot, lives: int, team: int, colour: Colour) -> None:
    """Hearts at the feet, or one with a number if that is clearer. A team's number is beside."""
    size, (x, y) = spot.sign(canvas), spot.feet
    is_counted = lives > (_HEARTS_SHOWN if spot.room > 0.5 else 1)
    width = size * (1.5 if is_counted else 0.82 * lives + 0.18)
    if team:
        draw_team_number(canvas, x - width / 2, y, size, team)
        x += size / 2
    if is_counted:
        canvas.image("life" + RIM, x, y, width * RIM_SIZE, colour=colour)
        canvas.image("life", x, y, width, colour=_RED)
        draw_number(canvas, min(lives, 999), x, y - width * 0.02, width * 0.42, WHITE)
        return
    for index in range(lives):
        canvas.image("life", x + size * 0.82 * (index - (lives - 1) / 2), y, size)


def draw_countdown(canvas: Canvas, spot: Spot, seconds: int, *, mine: bool) -> None:
    size, (x, y) = spot.sign(canvas), spot.feet
    canvas.image("status", x, y, size * 2.3, tint=CREAM if mine else INK, stretch=(1, 1.3))
    canvas.image("clock", x - size * 0.55, y, size * 0.8)
    draw_number(canvas, min(seconds, 999), x + size * 0.42, y, size * 0.48, INK if mine else WHITE)


def draw_emblem(canvas: Canvas, spot: Spot, emblem: int, colour: Colour) -> None:
    """At the top left."""
    at = spot.at((-0.35, -0.33), (-0.56 * spot.figure_scale, -0.6 * spot.figure_scale))
    picture, size = f"emblem-{emblem + 1}", spot.sign(canvas) * 0.88
    canvas.image(picture + RIM, *at, size * RIM_SIZE * 1.1)
    canvas.image(picture, *at, size, tint=colour)


def draw_reload(canvas: Canvas, spot: Spot, share: float) -> None:
    """A gauge along the top of the lives."""
    size, (x, y) = spot.sign(canvas), spot.feet
    canvas.bar(Box.around(x, y - size * 0.66, size * 1.9, size * 0.36), share, GOLD)


def draw_facing(canvas: Canvas, spot: Spot, facing: Direction) -> None:
    (dx, dy), size = OFFSETS[facing], spot.sign(canvas)
    out = 0.97 * spot.figure_scale if facing == UP else 0.72 * spot.figure_scale
    x, y = spot.at((dx * 0.42, dy * 0.42), (dx * out, dy * out))
    if facing == DOWN:
        # In a crowd it is beside the lives, since below them is another's cell.
        x += spot.between(0.36, 0) * spot.cell.w
        y = spot.feet[1] + spot.between(0.1, 0.98) * size
    canvas.image("heading", x, y, size * 1.45, angle=ANGLES[facing])


def draw_own_disc(canvas: Canvas, spot: Spot) -> None:
    """On the floor under a player's own fighter."""
    for size, shade in ((1, INK), (0.94, WHITE), (0.78, INK)):
        _draw_on_floor(canvas, spot, "disc", size, shade)


def draw_team_ring(canvas: Canvas, spot: Spot) -> None:
    """A dashed one, under a team-mate of the people at this machine."""
    _draw_on_floor(canvas, spot, "ally-ring", 1.12, WHITE)


def _draw_on_floor(canvas: Canvas, spot: Spot, picture: str, size: float, colour: Colour) -> None:
    share, width = spot.figure_scale / _SCALE, spot.cell.w * 1.58 * size
    at = spot.at((0, 0.08), (0, 0.2))
    canvas.image(picture, *at, width, colour=colour, stretch=(share, share * 0.72))


def draw_danger(canvas: Canvas, spot: Spot) -> None:
    """Behind a fighter who is aimed at, or whose cell is closing."""
    at, share = spot.at((0, 0), (0, -0.15)), spot.figure_scale / _SCALE
    for size, colour in ((1.76, INK), (1.6, _RED)):
        canvas.image("disc", *at, spot.cell.w * size, colour=colour, stretch=(share, share))


def draw_warning(canvas: Canvas, spot: Spot, *, fatal: bool) -> None:
    """An exclamation mark for someone who is aimed at, or a skull if the hit would kill."""
    at, size = spot.at((0.33, -0.33), (0.62, -0.66)), spot.sign(canvas) * 1.15
    if fatal:
        canvas.image("disc", *at, size * 1.2, colour=INK)
        canvas.image("skull", *at, size * 1.1)
    else:
        canvas.image("aimed-at", *at, size)


def draw_overhead(canvas: Canvas, spot: Spot, picture: str) -> None:
    """A sign on the head, such as the leader's crown."""
    at = spot.at((0.1, -0.42), (0.3, -0.8 * spot.figure_scale))
    canvas.image(picture, *at, spot.sign(canvas) * 1.4, angle=18)
