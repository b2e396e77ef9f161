"""An enclosure filling: splats that spread from whoever closed it, and the number of its cells."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.sim.grid import Cell, distance
from game.sim.paint.events import Enclosed
from game.ui.stage.effects import Effect, Effects
from game.ui.theme import PLAYERS, WHITE, mixed

MOST_SPLATS = 60
_SPREAD_SECONDS = 0.35
_GAIN_SECONDS = 1.5


class Gain(NamedTuple):
    side: int
    cells: int
    at: Cell
    until: float


def fill(effects: Effects, event: Enclosed, painters: Sequence[Cell], now: float) -> Gain:
    """Only the cells nearest to the side's `painters` get a splat, however many there are."""
    stride = math.isqrt(len(event.cells))
    start = min(
        painters or event.cells[:1],
        key=lambda at: min(distance(at, cell) for cell in event.cells[::stride]),
    )
    cells = heapq.nsmallest(MOST_SPLATS, event.cells, key=lambda cell: math.dist(start, cell))
    colour = mixed(PLAYERS[event.side], WHITE, 0.7)
    for index, at in enumerate(cells):
        delay, turn = _SPREAD_SECONDS * index / len(cells), sum(at) * 70
        effects.add(
            Effect("splat", at, 0.5, (0.6, 1.6), colour, angle=turn, on_floor=True, age=-delay)
        )
    return Gain(event.side, len(event.cells), cells[len(cells) // 2], now + _GAIN_SECONDS)
