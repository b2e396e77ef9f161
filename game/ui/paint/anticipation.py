"""How a character answers a key before the tick."""

from typing import Any

from game.sim.match import Move
from game.sim.paint.events import SetOff, Switched, WoundUp
from game.sim.paint.match import PaintMatch
from game.ui.match.stage import Stage


def anticipate(stage: Stage[Any], seat: int, ahead: PaintMatch, moves: list[Move]) -> None:
    switched = any(isinstance(move, Switched) for move in moves)
    for one in ahead.selected_by(seat):
        if figure := stage.puppets.get((one.seat, one.who)):
            acts = switched or WoundUp(seat, one.who) in moves
            figure.anticipate(one.facing, steps=SetOff(seat, one.who) in moves, acts=acts)
