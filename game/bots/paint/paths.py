"""Where steps lead. A spot is a cell's index in the arena's terrain."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from heapq import heappop, heappush

from game.sim.arena import FLOOR, OBSTACLE, OUTSIDE, Arena
from game.sim.grid import DIRECTIONS, Cell, Direction

DEADLY = -1


class Paths(dict[int, list[int]]):
    """For each spot, where a step in each of `ways` ends: there again, if it is blocked.

    A spot is worked out when it is first asked for, so a large arena costs no more than a small.
    Every tie between directions goes by the order of `ways`, which each bot draws at random.
    """

    def __init__(self, arena: Arena, ways: Sequence[Direction] = DIRECTIONS) -> None:
        self.arena, self.ways = arena, ways

    def __missing__(self, spot: int) -> list[int]:
        ends = self[spot] = self.ends(spot)
        return ends

    def ends(self, spot: int) -> list[int]:
        """The same as `self[spot]`, but not stored."""
        width, terrain = self.arena.width, self.arena.terrain
        x = spot % width
        beside = (spot, spot - width, spot + width, spot - 1, spot + 1)
        inside = (True, spot >= width, spot + width < len(terrain), x > 0, x < width - 1)
        ends = []
        for way in self.ways:
            end = beside[way]
            kind = terrain[end] if inside[way] else OUTSIDE
            ends.append(end if kind == FLOOR else spot if kind == OBSTACLE else DEADLY)
        return ends

    def cell(self, spot: int) -> Cell:
        return spot % self.arena.width, spot // self.arena.width

    def spots(self, cells: Iterable[Cell]) -> list[int]:
        """Those of the cells that are on the map."""
        return [self.arena.index(cell) for cell in cells if self.arena.at(cell) != OUTSIDE]

    def spread(self, start: int, barred: Container[int] = ()) -> Iterator[tuple[int, int]]:
        """The spots that can be walked to, nearest first, each with the first spot on its way."""
        first_steps = {start: start, DEADLY: DEADLY}
        queue = [start]
        for spot in queue:
            for end in self[spot]:
                if end not in first_steps and end not in barred:
                    first_steps[end] = end if spot == start else first_steps[spot]
                    queue.append(end)
                    yield end, first_steps[end]

    def quickest(
        self, start: int, barred: Container[int], ticks_onto: Callable[[int], int]
    ) -> Iterator[tuple[int, int]]:
        """As `spread`, but in the order of the time that the walk takes."""
        seen, queue = {start, DEADLY}, [(0, 0, start, start)]
        while queue:
            time, _, spot, first = heappop(queue)
            if spot != start:
                yield spot, first
            for end in self[spot]:
                if end not in seen and end not in barred:
                    seen.add(end)
                    lead = end if spot == start else first
                    heappush(queue, (time + ticks_onto(end), len(seen), end, lead))
