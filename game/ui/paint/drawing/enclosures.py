"""An enclosure filling: paint that spreads from whoever closed it, and the number of its cells."""

import heapq
import math
from typing import NamedTuple

from game.sim.grid import Cell, distance
from game.sim.paint.board import Board
from game.sim.paint.events import Enclosed
from game.ui.draw.wet_paint import WetPaint

MOST_FLOWING = 240
_GAIN_SECONDS = 1.5


class Gain(NamedTuple):
    side: int
    cells: int
    at: Cell
    until: float


def fill(paint: WetPaint, board: Board, event: Enclosed, now: float) -> Gain:
    """Only the cells nearest to the side's characters fill in turn. The rest fill at once."""
    painters = [one.at for one in board.teams[event.side].living()]
    stride = math.isqrt(len(event.cells))
    start = min(
        painters or event.cells[:1],
        key=lambda at: min(distance(at, cell) for cell in event.cells[::stride]),
    )
    cells = heapq.nsmallest(MOST_FLOWING, event.cells, key=lambda cell: math.dist(start, cell))
    paint.spread(board.paint, cells, start, now)
    return Gain(event.side, len(event.cells), cells[min(len(cells) // 2, 30)], now + _GAIN_SECONDS)
