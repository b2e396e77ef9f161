"""The command that a busy player has given, shown where it will be carried out."""

from game.sim.frame import ACTION, DIRECTION_OF, SECOND
from game.sim.grid import OFFSETS
from game.sim.paint.board import Board
from game.sim.paint.team import side_of
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import LETTERING

_OUT = 0.85
"""In cells, how far from where the character will stand."""


def draw_queued(canvas: Canvas, camera: Camera, board: Board, seat: int) -> None:
    """A chevron for a step, the ability and a chevron for an ability, two arrows for a switch."""
    command, size, colour = board.players[seat].queued, camera.figure, LETTERING[side_of(seat)]
    direction = DIRECTION_OF[command]
    for one in board.selected_by(seat) if command else ():
        (x, y), (dx, dy) = camera.centre(one.holds), OFFSETS[direction]
        if command & SECOND:
            x, y = x + size * 0.5, y - size * 0.5
        else:
            x, y = x + dx * _OUT * camera.cell, y + dy * _OUT * camera.cell
        canvas.image("plate", x, y, size * 0.72, tint=colour)
        if command & SECOND:
            canvas.image("switch", x, y, size * 0.46)
            continue
        if command & ACTION:
            canvas.image(f"ability-{board.talent(one).ability}", x, y, size * 0.54)
            x, y = x + dx * size * 0.46, y + dy * size * 0.46
        canvas.image("facing", x, y, size * 0.44, tint=colour, angle=ANGLES[direction])
