"""Answering a key in the next frame, though the rules only see it in the next tick.

The key is played on a throw-away copy of the match. A figure shows only what that copy allowed, and
only by turning, leaning or crouching: it leaves its cell when the real match moves it.
"""

from game.sim.frame import MAX_SEATS, MISSING, Frame
from game.sim.interface import Match
from game.sim.match import Move


def preview(match: Match, seat: int, held: int) -> tuple[Match, list[Move]]:
    """The match a tick after this input, with no other player's, and the seat's moves in it."""
    ahead, inputs = match.copy(), bytearray([MISSING]) * MAX_SEATS
    inputs[seat] = held
    events = ahead.step(Frame(bytes(inputs)))
    return ahead, [event for event in events if isinstance(event, Move) and event.seat == seat]
