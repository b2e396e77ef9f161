"""The count of a round's last seconds, beside the arena."""

from game.sim.match import Event
from game.sim.paint.board import Board
from game.sim.ticks import TICKS_PER_SECOND, ticks
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.stage.calls import draw_sticker
from game.ui.theme import CREAM, DANGER, WHITE, Colour, mixed
from game.ui.widgets.clock import whole_seconds

LAST_SECONDS = 10
_URGENT_SECONDS = 3
_ROOM_BESIDE = 190


class ClockTicked(Event, frozen=True):
    """One of the last seconds has begun."""

    seconds: int


def last_second(board: Board) -> int:
    """What the clock shows in the last seconds of play. Otherwise 0."""
    seconds = whole_seconds(_ticks_left(board))
    return seconds if board.in_play and not board.result and seconds <= LAST_SECONDS else 0


def rim_colour(board: Board, fraction: float, usual: Colour, *, calm: bool) -> Colour:
    """In the last seconds it is red, and beats once a second."""
    if not (seconds := last_second(board)):
        return usual
    left = (_ticks_left(board) - fraction) / TICKS_PER_SECOND
    return mixed(DANGER, WHITE, 0 if calm else 0.7 * (left - seconds + 1) ** 3)


def draw_last_seconds(canvas: Canvas, camera: Camera, board: Board) -> None:
    """In the sky on both sides. Without room there, it is small, on the top edge."""
    if not (seconds := last_second(board)):
        return
    seen, colour = canvas.visible, DANGER if seconds <= _URGENT_SECONDS else CREAM
    room = camera.x - seen.x
    if camera.follows:
        places, scale = [(seen.cx, seen.y + 40)], 0.45
    elif room < _ROOM_BESIDE:
        places, scale = [(seen.cx, camera.y - 8)], 0.45
    else:
        y = camera.y + board.arena.height * camera.cell / 2
        places, scale = [(seen.x + room / 2, y), (seen.right - room / 2, y)], 1
    for at in places:
        draw_sticker(canvas, at, str(seconds), colour, scale)
    canvas.flush()


def _ticks_left(board: Board) -> int:
    return ticks(board.rules.round.time_limit_seconds) - board.tick
