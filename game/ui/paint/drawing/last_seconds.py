"""The count of a round's last seconds, on the floor and round the arena."""

from game.sim.match import Event
from game.sim.paint.board import Board
from game.sim.ticks import TICKS_PER_SECOND, ticks
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.theme import DANGER, INK, WHITE, mixed
from game.ui.widgets.clock import whole_seconds

LAST_SECONDS = 10
_DIGIT_SHAPE = 64 / 96


class ClockTicked(Event, frozen=True):
    """One of the last seconds has begun."""

    seconds: int


def last_second(board: Board) -> int:
    """What the clock shows in the last seconds of play. Otherwise 0."""
    seconds = whole_seconds(_ticks_left(board))
    return seconds if board.in_play and not board.result and seconds <= LAST_SECONDS else 0


def draw_last_seconds(canvas: Canvas, camera: Camera, board: Board, fraction: float) -> None:
    """A large number under the figures, and a rim that shortens. Both beat once a second."""
    if not (seconds := last_second(board)):
        return
    left = (_ticks_left(board) - fraction) / TICKS_PER_SECOND
    beat = 0 if canvas.calm else (left - seconds + 1) ** 3
    arena = Box(
        camera.x, camera.y, board.arena.width * camera.cell, board.arena.height * camera.cell
    )
    box = canvas.visible if camera.follows else arena.inset(-camera.cell * 0.24)
    width, grown = min(box.h * 0.55 * _DIGIT_SHAPE, box.w / 3, 240), 1 + 0.12 * beat
    digits = str(seconds)
    for place, digit in enumerate(digits):
        x = box.cx + (place - (len(digits) - 1) / 2) * width * grown
        # The dark one shows on pale paint.
        for colour, alpha, shift in ((INK, 0.2, width * 0.05), (WHITE, 0.4 + 0.2 * beat, 0)):
            canvas.image(
                f"digit-{digit}",
                x + shift,
                box.cy + shift,
                width,
                colour=colour,
                alpha=alpha,
                stretch=(grown, grown),
            )
    line, share = max(4, camera.cell * 0.16), left / LAST_SECONDS
    for side in (
        Box.around(box.cx, box.y + line / 2, box.w * share, line),
        Box.around(box.cx, box.bottom - line / 2, box.w * share, line),
        Box.around(box.x + line / 2, box.cy, line, box.h * share),
        Box.around(box.right - line / 2, box.cy, line, box.h * share),
    ):
        canvas.fill(side, mixed(DANGER, WHITE, beat))


def _ticks_left(board: Board) -> int:
    return ticks(board.rules.round.time_limit_seconds) - board.tick
