"""A fixed piece of plain Python that stands for the machine's speed. It uses none of the game."""

import time
from collections import deque
from statistics import median

NAME = "for a flood fill"
_WIDTH, _HEIGHT = 19, 13


def flood_seconds() -> float:
    """Processor time for a textbook breadth-first search of an empty arena of the default size."""
    times = []
    for _ in range(101):
        start = time.thread_time()
        _flood()
        times.append(time.thread_time() - start)
    return median(times)


def _flood() -> None:
    seen, frontier = {(0, 0)}, deque([(0, 0)])
    while frontier:
        x, y = frontier.popleft()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= cell[0] < _WIDTH and 0 <= cell[1] < _HEIGHT and cell not in seen:
                seen.add(cell)
                frontier.append(cell)
