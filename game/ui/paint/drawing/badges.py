"""A character as it is drawn in one frame, and the signs that stay within its own cell."""

from typing import NamedTuple

from game.sim.grid import OFFSETS, towards
from game.sim.paint.board import Board
from game.sim.paint.team import Character
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.paint.drawing.threats import wind_up
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, DANGER, INK, LETTERING, PLAYERS, WHITE, mixed

CLOTHES = PLAYERS[0], mixed(PLAYERS[1], WHITE, 0.12)
"""By side. The second team's are a little paler, to stand out from its dark paint."""


class Pose(NamedTuple):
    one: Character
    at: Point
    now: float
    """The time to draw it at, in ticks."""
    led: bool
    """Whether the keys of someone at this machine move it."""
    in_peril: bool


def draw_base(canvas: Canvas, camera: Camera, pose: Pose) -> None:
    """A pale disc behind a character, to part it from its own paint. Selection gives it a rim."""
    (x, y), size = camera.centre(pose.at), camera.figure
    y -= size * 0.04
    if pose.one.selected:
        canvas.image(
            "plate", x, y, size * 1.24, tint=WHITE if pose.led else LETTERING[pose.one.seat]
        )
    canvas.image(
        "disc",
        x,
        y,
        size * (0.96 if pose.one.selected else 1.06),
        colour=mixed(PLAYERS[pose.one.seat], WHITE, 0.75),
    )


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
    """The team's emblem, the ability if it is ready, and how far a step or wind-up has come."""
    one, size, (x, y) = pose.one, camera.figure, camera.centre(pose.at)
    gauge = Box.around(x + size * 0.1, y + size * 0.43, size * 0.66, max(5, size * 0.14))
    if one.step:
        canvas.bar(gauge, (pose.now - one.step.began) / board.duration_of(one.step), CREAM)
    elif one.acts_at is not None:
        canvas.bar(gauge, wind_up(board, one, pose.now), DANGER)
    emblem, x_left, low = f"emblem-{one.seat + 1}", x - size * 0.33, y + size * 0.33
    canvas.image(emblem, x_left, low, size * 0.42, tint=LETTERING[one.seat])
    if one.ready_at <= pose.now and not pose.in_peril:
        ability = board.talent(one).ability
        canvas.image(f"ability-{ability}", x + size * 0.34, y + size * 0.27, size * 0.38)
