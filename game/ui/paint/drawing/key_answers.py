"""What the arena shows of keys that start nothing: an ability's reach, and untaken commands."""

from collections.abc import Callable

from game.sim.paint.board import Board
from game.ui.controls.input_buffer import InputBuffer
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.paint.drawing.colours import Colours
from game.ui.paint.drawing.queued import QueuedMark, command_marks, draw_not_taken
from game.ui.paint.drawing.reach import draw_reach
from game.ui.paint.drawing.untaken import NotTaken, UntakenCommands

_SHOWN_SECONDS = 0.6


class KeyAnswers:
    """For the seats at this machine."""

    def __init__(self) -> None:
        self._keys: dict[int, InputBuffer] = {}
        self._untaken: dict[int, UntakenCommands] = {}
        self._marks: dict[int, tuple[float, list[QueuedMark]]] = {}
        """By seat: until when its last untaken command shows, and where."""

    def follow(self, board: Board, seat: int, keys: InputBuffer, now: float) -> list[NotTaken]:
        self._keys[seat] = keys
        events = self._untaken.setdefault(seat, UntakenCommands(seat)).follow(board, keys)
        for event in events:
            self._marks[seat] = now + _SHOWN_SECONDS, command_marks(board, seat, event.command)
        return events

    def not_taken(self, now: float) -> list[QueuedMark]:
        return [mark for until, marks in self._marks.values() if now < until for mark in marks]

    def draw_not_taken(self, canvas: Canvas, camera: Camera, now: float) -> None:
        for mark in self.not_taken(now):
            draw_not_taken(canvas, camera, mark)

    def draw_reaches(
        self, canvas: Canvas, camera: Camera, foreseen: Callable[[int], Board], colours: Colours
    ) -> None:
        for seat, keys in self._keys.items():
            board = foreseen(seat)
            for one in board.selected_by(seat) if keys.holds("action") else ():
                if one.acts_at is None:
                    draw_reach(canvas, camera, board, one, colours[one.seat])
