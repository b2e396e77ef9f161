"""Where a bot starts its characters."""

from itertools import islice

from game.bots.paint.paths import Paths
from game.sim.dice import Dice
from game.sim.grid import Cell, distance
from game.sim.paint.board import Board
from game.sim.paint.setup import spawn_refusal, taken_spawns

_CANDIDATES = 8
_ROOM = 20
"""A spawn cell is roomy enough if this many cells can be walked to."""
_SPACING = 6
_NEAR_THE_HILL = 16
"""So many cells around one of the hill's count as near it."""


def choose_spawn(board: Board, paths: Paths, dice: Dice) -> Cell:
    """The best of a few cells, by room, then nearness to a hill, then distance from others."""
    taken, near = taken_spawns(board), []
    if board.hill:
        start = board.arena.index(dice.choice(board.hill.cells))
        around = islice(paths.spread(start), _NEAR_THE_HILL)
        near = [paths.cell(spot) for spot in (start, *(spot for spot, _ in around))]

    def score(cell: Cell) -> tuple[int, bool, int]:
        room = len(list(islice(paths.spread(board.arena.index(cell)), _ROOM)))
        return room, cell in near, min([_SPACING, *(distance(cell, other) for other in taken)])

    candidates: list[Cell] = []
    for cells in (near, board.arena.ground):
        free = (cell for cell in dice.shuffled(cells) if not spawn_refusal(board, cell))
        candidates += islice(free, _CANDIDATES)
    return max(candidates, key=score)
