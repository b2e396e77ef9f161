"""Finds the floor that a side's paint cuts off from the edge, where `territory.enclose` is set.

An area is all the cells without the side's paint that are joined by their sides, obstacles and
traps included. It is enclosed if it has no cell on the edge and no opponent in it.

Only an area that a tick has changed can have become enclosed, so only those are searched. Most
strokes cannot have split an area, as their eight neighbours show, and cost no search. The search
goes by whole runs of a row, and stops at the edge or at an opponent.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from game.sim.arena import FLOOR, OUTSIDE
from game.sim.grid import Cell, neighbours
from game.sim.paint.board import Board

_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Clockwise, with the sides at the even places."""
_RUNS_WITHOUT = (re.compile(b"[^\x01]+"), re.compile(b"[^\x02]+"))
"""By side."""


def opponents_cells(board: Board, side: int) -> list[Cell]:
    """One who is stepping counts as standing on both cells."""
    return [
        cell
        for one in board.teams[1 - side].living()
        for cell in ((one.step.origin, one.step.target) if one.step else (one.at,))
    ]


def enclosed(
    board: Board, side: int, painted: Sequence[Cell], opponents_before: Sequence[Cell]
) -> list[Cell]:
    """The floor that a side gains. `painted` are all the cells that took paint in this tick."""
    opponents = opponents_cells(board, side)
    seeds = [cell for cell in opponents_before if cell not in opponents]
    for cell in painted:
        if not board.has_paint(side, cell):
            seeds.append(cell)
        elif len(painted) > 1 or cell in opponents_before or _may_split(board, side, cell):
            seeds += neighbours(cell)
    return sorted(_floor_enclosed(board, side, seeds, opponents))


def _may_split(board: Board, side: int, cell: Cell) -> bool:
    """Whether the unpainted cells beside this one are not all joined by way of its neighbours."""
    x, y = cell
    is_open = [not board.has_paint(side, (x + dx, y + dy)) for dx, dy in _AROUND]
    starts = (is_open[at] and not (is_open[at - 1] and is_open[at - 2]) for at in (0, 2, 4, 6))
    return sum(starts) > 1


def _floor_enclosed(
    board: Board, side: int, seeds: Iterable[Cell], opponents: Sequence[Cell]
) -> Iterator[Cell]:
    arena, width = board.arena, board.arena.width
    guards = [arena.index(cell) for cell in opponents if arena.at(cell) != OUTSIDE]
    done, searched = set[int](), set[int]()
    for seed in seeds:
        if arena.at(seed) == OUTSIDE or board.has_paint(side, seed):
            continue
        if (index := arena.index(seed)) not in done:
            runs = _enclosed_runs(board, side, index, guards, searched)
            area = [at for run in runs for at in run]
            done.update(area)
            yield from ((at % width, at // width) for at in area if arena.terrain[at] == FLOOR)


def _enclosed_runs(
    board: Board, side: int, seed: int, guards: Sequence[int], searched: set[int]
) -> list[range]:
    """The indexes of the area around `seed`, row by row. Empty if it is not enclosed.

    `searched` has the start of every run that was reached. One from an earlier search belongs to
    an area that was found open, since no seed lies in an enclosed one that is done.
    """
    paint, width, own = board.paint, board.arena.width, side + 1
    runs: dict[int, range] = {}
    waiting = [seed]
    for index in waiting:
        row = index - index % width
        start, stop = paint.rfind(own, row, index) + 1, paint.find(own, index, row + width)
        if not start or stop < 0 or row in (0, len(paint) - width):
            return []
        if start not in runs:
            runs[start] = run = range(start, stop)
            if start in searched or any(guard in run for guard in guards):
                return []
            searched.add(start)
            for shift in (-width, width):
                found = _RUNS_WITHOUT[side].finditer(paint, start + shift, stop + shift)
                waiting += (one.start() for one in found)
    return list(runs.values())
