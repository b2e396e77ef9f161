"""The command that a busy player has given: where it will be carried out, or that it will not."""

from typing import NamedTuple

from game.sim.frame import ACTION, DIRECTION_OF, SECOND
from game.sim.grid import OFFSETS
from game.sim.paint.board import Board
from game.sim.paint.rules import Ability
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import LETTERING, MUTED, Colour

_SWITCH_OFFSET = 0.55, -0.55


class QueuedMark(NamedTuple):
    side: int
    at: Point
    command: int
    ability: Ability


def queued_marks(board: Board, seat: int) -> list[QueuedMark]:
    return command_marks(board, seat, board.players[seat].queued)


def command_marks(board: Board, seat: int, command: int) -> list[QueuedMark]:
    """One beside the cell where each selected character will stand."""
    if not command:
        return []
    dx, dy = _SWITCH_OFFSET if command & SECOND else OFFSETS[DIRECTION_OF[command]]
    return [
        QueuedMark(
            one.seat, (one.holds[0] + dx, one.holds[1] + dy), command, board.talent(one).ability
        )
        for one in board.selected_by(seat)
    ]


def draw_queued(canvas: Canvas, camera: Camera, mark: QueuedMark, colour: int) -> None:
    _draw_command(canvas, camera, mark, LETTERING[colour])


def draw_not_taken(canvas: Canvas, camera: Camera, mark: QueuedMark) -> None:
    """Grey, with a cross."""
    _draw_command(canvas, camera, mark, MUTED)
    (x, y), size = camera.centre(mark.at), camera.figure
    canvas.image("cross", x + size * 0.26, y - size * 0.26, size * 0.42)


def _draw_command(canvas: Canvas, camera: Camera, mark: QueuedMark, colour: Colour) -> None:
    """A chevron for a step, the ability and a chevron for an ability, two arrows for a switch."""
    (x, y), size = camera.centre(mark.at), camera.figure
    canvas.image("plate", x, y, size * 0.72, tint=colour)
    if mark.command & SECOND:
        canvas.image("switch", x, y, size * 0.46)
        return
    direction = DIRECTION_OF[mark.command]
    if mark.command & ACTION:
        canvas.image(f"ability-{mark.ability}", x, y, size * 0.54)
        x, y = x + OFFSETS[direction][0] * size * 0.46, y + OFFSETS[direction][1] * size * 0.46
    canvas.image("facing", x, y, size * 0.44, tint=colour, angle=ANGLES[direction])
