"""The part of the board around a bot, in a form in which a loop can be tried out quickly.

A place is an index into that part, which has a rim of outside cells. A set of places is an
integer with a bit for each, so that one operation grows a whole area by a cell.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from game.sim.arena import FLOOR, OUTSIDE
from game.sim.grid import OFFSETS, Cell
from game.sim.paint.board import Board

RADIUS = 10
"""How far it reaches beyond the cells that it is made around."""
_BIT_TABLES = [bytes(b"01"[value >> bit & 1] for value in range(256)) for bit in range(3)]
_FLOOR_TABLE = bytes(b"01"[kind == FLOOR] for kind in range(256))


class Survey:
    def __init__(self, board: Board, around: Sequence[Cell]) -> None:
        arena = board.arena
        xs, ys = zip(*around, strict=True)
        self._columns = range(max(0, min(xs) - RADIUS), min(arena.width, max(xs) + RADIUS + 1))
        self._rows = range(max(0, min(ys) - RADIUS), min(arena.height, max(ys) + RADIUS + 1))
        self._arena_width = arena.width
        self.stride = stride = len(self._columns) + 2
        self.offsets = [dx + dy * stride for dx, dy in OFFSETS]
        """By direction."""
        self.terrain = self._cut(arena.terrain, OUTSIDE)
        self.floor = _places(self.terrain, _FLOOR_TABLE)
        paint = self._cut(board.paint, 0)
        self.paint = [_places(paint, table) for table in _BIT_TABLES[:2]]
        """By side."""
        self._all = (1 << len(paint)) - 1
        row = "0" + "1" * len(self._columns) + "0"
        self._rim = self._all ^ int(row * len(self._rows), 2) << stride
        self._block = 0b111 | 0b101 << stride | 0b111 << 2 * stride

    def __contains__(self, cell: Cell) -> bool:
        return cell[0] in self._columns and cell[1] in self._rows

    def place(self, cell: Cell) -> int:
        return (cell[1] - self._rows.start + 1) * self.stride + cell[0] - self._columns.start + 1

    def places(self, cells: Iterable[Cell]) -> int:
        """Those of the cells that it covers."""
        return sum({1 << self.place(cell) for cell in cells if cell in self})

    def planes(self, values: bytes | bytearray) -> list[int]:
        """A layer of the arena, with values below 8, as the places that have each binary digit."""
        layer = self._cut(values, 0)
        return [_places(layer, table) & self.floor for table in _BIT_TABLES]

    def grown(self, area: int) -> int:
        """The floor in and beside an area."""
        stride = self.stride
        return (area | area << 1 | area >> 1 | area << stride | area >> stride) & self.floor

    def may_close(self, walls: int, place: int) -> bool:
        """Whether paint on this place parts the open cells around it."""
        return _parts(walls >> place - self.stride - 1 & self._block, self.stride)

    def enclosed(self, walls: int, guards: int) -> int:
        """What these walls cut off from the rim, less the areas that a guard stands in."""
        unwalled, stride = self._all & ~walls, self.stride
        free, before = self._rim | guards & unwalled, 0
        while free != before:
            before = free
            free = (free | free << 1 | free >> 1 | free << stride | free >> stride) & unwalled
        return unwalled ^ free

    def _cut(self, layer: bytes | bytearray, outside: int) -> bytes:
        rim, width, columns = bytes([outside]), self._arena_width, self._columns
        rows = (layer[y * width + columns.start : y * width + columns.stop] for y in self._rows)
        end = rim * (self.stride + 1)
        return end + (2 * rim).join(rows) + end


def total(planes: Sequence[int], area: int) -> int:
    """The sum of a layer's values over an area."""
    ones, twos, fours = planes
    return (
        (area & ones).bit_count() + 2 * (area & twos).bit_count() + 4 * (area & fours).bit_count()
    )


def _places(layer: bytes, table: bytes) -> int:
    return int(layer.translate(table)[::-1], 2)


@cache
def _parts(block: int, stride: int) -> bool:
    """For the walls among three by three places."""
    clockwise = (1, 2, stride + 2, 2 * stride + 2, 2 * stride + 1, 2 * stride, stride, 0)
    is_open = [not block >> place & 1 for place in clockwise]
    return sum(is_open[at] and not (is_open[at - 1] and is_open[at - 2]) for at in (0, 2, 4, 6)) > 1
