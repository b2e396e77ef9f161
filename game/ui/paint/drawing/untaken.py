"""Finds the commands that a person gave during a step or a wind-up, and that did nothing."""

from game.sim.frame import ACTION, SECOND
from game.sim.match import Event
from game.sim.paint.board import Board
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import WAYS, Command


class NotTaken(Event, frozen=True):
    seat: int
    command: int
    """As an input."""


class UntakenCommands:
    """One seat's. A key that is still down when its player is free counts, so it is not one."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._busy_until = 0
        self._pressed: dict[Command, int] = {}
        """The keys that went down during this step or wind-up, and the input that each meant."""

    def follow(self, board: Board, keys: InputBuffer) -> list[NotTaken]:
        """Call once a frame."""
        before, self._busy_until = self._busy_until, _busy_until(board, self._seat)
        presses = keys.take_presses()
        if not before or before != self._busy_until or board.rules.players.queue_commands:
            self._pressed.clear()
            return []
        action = ACTION if "action" in presses or keys.holds("action") else 0
        for key in presses:
            if key in WAYS:
                self._pressed[key] = WAYS[key] | action
            elif key == "second" and not board.partners:
                self._pressed[key] = SECOND
        # A tap that no tick has seen yet may still come after the step.
        let_go = [] if keys.pending() else [key for key in self._pressed if not keys.holds(key)]
        return [NotTaken(self._seat, self._pressed.pop(key)) for key in let_go]


def _busy_until(board: Board, seat: int) -> int:
    """The first tick in which a busy seat's commands count again. 0 if it is free."""
    led = board.led_by(seat)
    ends = [one.step.began + board.duration_of(one.step) for one in led if one.step]
    return max([0, *ends, *(one.acts_at + 1 for one in led if one.acts_at is not None)])
