"""A character as it is drawn in one frame, and the signs that stay within its own cell."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.sim.grid import OFFSETS, distance, towards
from game.sim.paint.board import Board
from game.sim.paint.team import Character
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.paint.drawing.colours import emblem_of
from game.ui.paint.drawing.threats import wind_up
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, DANGER, INK, LETTERING, WHITE

_GROWTH = 0.24
_NEAR = 2
"""How far beyond an ability's reach a rival makes its badge show."""


class Pose(NamedTuple):
    one: Character
    at: Point
    now: float
    """The time to draw it at, in ticks."""
    led: bool
    """Whether the keys of someone at this machine move it."""
    in_peril: bool
    colour: int


def figure_scale(pose: Pose, poses: Sequence[Pose]) -> float:
    """Larger than its cell, unless it would cover a neighbour."""
    gap = min((math.dist(pose.at, other.at) for other in poses if other is not pose), default=2)
    return 1 + _GROWTH * min(1, max(0, gap - 1) * 2)


def draw_base(canvas: Canvas, camera: Camera, pose: Pose) -> None:
    """A dark disc that parts a character from its paint, and a ring if it is selected."""
    (x, y), size = camera.centre(pose.at), camera.figure
    canvas.image("disc", x, y + size * 0.02, size * 1.6, colour=INK, alpha=0.85, stretch=(1, 0.9))
    if pose.one.selected:
        colour = WHITE if pose.led else LETTERING[pose.colour]
        for width, shade in ((1.42, INK), (1.3, colour), (1.02, INK)):
            canvas.image("disc", x, y + size * 0.3, size * width, colour=shade, stretch=(1, 0.5))


def draw_speed_lines(
    canvas: Canvas, camera: Camera, board: Board, one: Character, at: Point
) -> None:
    """Behind a character whose step is quicker than usual."""
    if not one.step or board.duration_of(one.step) >= board.step_ticks:
        return
    way, size, (x, y) = towards(one.step.origin, one.step.target), camera.figure, camera.centre(at)
    dx, dy = OFFSETS[way]
    for across, back in ((-0.28, 0.85), (0, 1.05), (0.28, 0.85)):
        place = x + (dy * across - dx * back) * size, y + (dx * across - dy * back) * size
        for colour, thick in ((INK, 1.1), (WHITE, 0.75)):
            canvas.image(
                "trail", *place, size, colour=colour, angle=ANGLES[way], stretch=(1, thick)
            )


def draw_badges(canvas: Canvas, camera: Camera, board: Board, pose: Pose) -> None:
    """The side's emblem, a wind-up's progress, and a ready ability while a rival is near."""
    one, size, (x, y) = pose.one, camera.figure, camera.centre(pose.at)
    sign, low, talent = size * 0.36 * canvas.sign_scale, y + size * 0.38, board.talent(one)
    if one.acts_at is not None:
        gauge = Box.around(x + size * 0.1, y + size * 0.46, size * 0.7, max(5, sign * 0.42))
        canvas.bar(gauge, wind_up(board, one, pose.now), DANGER)
    canvas.image(emblem_of(pose.colour), x - size * 0.42, low, sign, tint=LETTERING[pose.colour])
    rivals = board.teams[1 - one.seat].living()
    is_near = any(distance(one.at, rival.at) <= talent.reach + _NEAR for rival in rivals)
    if is_near and one.selected and one.ready_at <= pose.now and not pose.in_peril:
        canvas.image("disc", x + size * 0.44, low, sign * 1.2, colour=CREAM)
        canvas.image(f"ability-{talent.ability}", x + size * 0.44, low, sign * 1.1)
