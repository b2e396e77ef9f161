"""What a handicap gives in Paint: paint round the spawn cells, and a head start in the score.

Paint alone would not do, since an opponent paints over most of it before the end.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.sim.arena import FLOOR, OBSTACLE, OUTSIDE, Arena
from game.sim.grid import Cell, neighbours
from game.sim.paint.board import Board
from game.sim.paint.rules import TEAM_SIZE, TEAMS
from game.sim.ticks import ticks

PAINT_PERCENT = (0, 6, 14, 24)
"""By handicap, of the cells that a match can paint."""
BONUS_PERCENT = (0, 4, 10, 18)
"""By handicap, of the same cells. They count in the score without being on the board."""
PAIR_BONUS_PERCENT = (0, 6, 15, 27)
"""The same where four play, since weaker players then fall further behind."""
HILL_PERCENT = (0, 20, 42, 66)
"""By handicap, of the time on the hill that wins."""


def give_head_starts(board: Board) -> None:
    """Call once, when the characters stand on their spawn cells."""
    if not board.handicaps:
        return
    claims = [_claim(board, side) for side in range(TEAMS)]
    for side, cells in enumerate(claims):
        contested = set(claims[1 - side])
        for cell in cells:
            if cell not in contested:
                board.paint_cell(side, cell)
        if board.hill:
            needed = min(board.rules.hill.ticks_to_win, _round_ticks(board))
            board.hill = board.hill.with_held(side, _share(board, side, HILL_PERCENT, needed))


def bonus(board: Board, side: int) -> int:
    """The cells that are added to a side's score. With a hill, cells decide nothing."""
    if board.hill or not board.handicaps:
        return 0
    percents = PAIR_BONUS_PERCENT if board.partners else BONUS_PERCENT
    return _share(board, side, percents, _paintable(board))


def score(board: Board, side: int) -> int:
    return board.teams[side].cells + bonus(board, side)


def _paintable(board: Board) -> int:
    """The floor, or if it is less, as many cells as a side has steps."""
    return min(len(board.arena.ground), TEAM_SIZE * _round_ticks(board) // board.step_ticks)


def _round_ticks(board: Board) -> int:
    return ticks(board.rules.round.time_limit_seconds)


def _share(board: Board, side: int, percents: Sequence[int], whole: int) -> int:
    """Where four play, each brings half of what its handicap gives."""
    steps = [board.handicap_of(seat) for seat in board.seats_of(side)]
    return whole * sum(percents[step] for step in steps) // (100 * len(steps))


def _claim(board: Board, side: int) -> list[Cell]:
    """Cells that are equally near are taken together, so that no direction is favoured."""
    arena = board.arena
    wanted = _share(board, side, PAINT_PERCENT, _paintable(board))
    spared = {one.spawn for one in board.everyone()} | set(board.hill.cells if board.hill else ())
    spawns = [
        one.spawn for one in board.teams[side].characters if board.handicap_of(board.seat_of(one))
    ]
    claim: list[Cell] = []
    for cells in _nearest_first(arena, spawns):
        if len(claim) >= wanted:
            break
        claim += [cell for cell in cells if arena.at(cell) == FLOOR and cell not in spared]
    return claim


def _nearest_first(arena: Arena, starts: list[Cell]) -> Iterator[list[Cell]]:
    """Groups of cells, by the steps to them and then by their distance in a straight line."""

    def squared_distance(cell: Cell) -> int:
        return min((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in starts)

    seen, ring = set(starts), starts
    while ring:
        for _, cells in groupby(sorted(ring, key=squared_distance), squared_distance):
            yield list(cells)
        beside = dict.fromkeys(one for cell in ring for one in neighbours(cell) if one not in seen)
        ring = [cell for cell in beside if arena.at(cell) not in (OBSTACLE, OUTSIDE)]
        seen.update(ring)
