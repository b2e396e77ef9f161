"""A map that is being drawn, with undo and redo."""

import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from game.files.rules.signs import FLOOR
from game.sim.grid import MAX_SIDE, MIN_SIDE, Cell

Mirror = Literal["none", "left_right", "top_bottom", "turn", "four"]
MOST_STEPS = 500
"""How far undo goes back. A step is at most 40 kB before it is compressed."""

_FLIPS: dict[Mirror, tuple[tuple[bool, bool], ...]] = {
    "none": (),
    "left_right": ((True, False),),
    "top_bottom": ((False, True),),
    "turn": ((True, True),),
    "four": ((True, False), (False, True), (True, True)),
}
"""For each copy of a cell, whether its column and its row count from the other end."""


class Drawing:
    """Each operation is one step of undo, unless it comes between `begin` and `commit`.

    Cells outside the map are ignored, so that a stroke may leave it.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        self.mirror: Mirror = "none"
        """How `put`, `line` and `fill` repeat what they draw."""
        self.revision = 0
        """Rises with each change."""
        self._past: deque[bytes] = deque(maxlen=MOST_STEPS)
        self._future: deque[bytes] = deque()
        self._before_stroke: tuple[str, ...] | None = None
        self._rows = _checked(rows)

    @property
    def width(self) -> int:
        return len(self._rows[0])

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self._is_mid_stroke

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and not self._is_mid_stroke

    def rows(self) -> tuple[str, ...]:
        return self._rows

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def at(self, cell: Cell) -> str:
        """Empty outside the map."""
        return self._rows[cell[1]][cell[0]] if self.has(cell) else ""

    def mirrored_cells(self, cell: Cell) -> list[Cell]:
        """The cell, and those that the mirror draws with it."""
        (x, y), right, bottom = cell, self.width - 1, self.height - 1
        flips = _FLIPS[self.mirror]
        copies = ((right - x if across else x, bottom - y if down else y) for across, down in flips)
        return list(dict.fromkeys([cell, *copies]))

    def begin(self) -> None:
        self.commit()
        self._before_stroke = self._rows

    def commit(self) -> None:
        if self._before_stroke and self._is_mid_stroke:
            self._past.append(_packed(self._before_stroke))
            self._future.clear()
        self._before_stroke = None

    def put(self, cell: Cell, sign: str) -> None:
        self.line(cell, cell, sign)

    def line(self, start: Cell, end: Cell, sign: str) -> None:
        with self._editing() as grid:
            for cell in filter(self.has, cells_between(start, end)):
                for x, y in self.mirrored_cells(cell):
                    grid[y][x] = ord(sign)

    def fill(self, cell: Cell, sign: str) -> None:
        """Change the cells of this cell's sign that it reaches by their sides."""
        old = self.at(cell)
        if old and old != sign:
            with self._editing() as grid:
                _flood(grid, self.mirrored_cells(cell), ord(old), ord(sign))

    def resize(self, width: int, height: int) -> None:
        """The top left stays, and new cells are floor. Each side is kept within its limits."""
        width, height = (max(MIN_SIDE, min(MAX_SIDE, side)) for side in (width, height))
        rows = [*self._rows, *[""] * height][:height]
        self.replace([row[:width].ljust(width, FLOOR) for row in rows])

    def replace(self, rows: Sequence[str]) -> None:
        before = self._rows
        self._set(_checked(rows))
        if self._before_stroke is None:
            self._before_stroke = before
            self.commit()

    def apply_mirror(self) -> None:
        """Copy the left half, the top half or the top left quarter over the rest."""
        rows, half = list(self._rows), self.height // 2

        def folded(row: str) -> str:
            return row[: (len(row) + 1) // 2] + row[: len(row) // 2][::-1]

        if self.mirror in ("left_right", "four"):
            rows = [folded(row) for row in rows]
        if self.mirror in ("top_bottom", "four"):
            rows[-half:] = reversed(rows[:half])
        if self.mirror == "turn":
            rows[-half:] = [row[::-1] for row in reversed(rows[:half])]
            if self.height % 2:
                rows[half] = folded(rows[half])
        self.replace(rows)

    def undo(self) -> None:
        self._restore(self._past, self._future)

    def redo(self) -> None:
        self._restore(self._future, self._past)

    @property
    def _is_mid_stroke(self) -> bool:
        return self._before_stroke not in (None, self._rows)

    @contextmanager
    def _editing(self) -> Iterator[list[bytearray]]:
        grid = [bytearray(row, "ascii") for row in self._rows]
        yield grid
        self.replace([row.decode() for row in grid])

    def _set(self, rows: tuple[str, ...]) -> None:
        self.revision += rows != self._rows
        self._rows = rows

    def _restore(self, source: deque[bytes], other: deque[bytes]) -> None:
        """Take the latest step of one history, and put the present rows on the other."""
        self.commit()
        if source:
            other.append(_packed(self._rows))
            self._set(tuple(zlib.decompress(source.pop()).decode().split("\n")))


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """A straight line, with both ends."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy))
    along = (step / (steps or 1) for step in range(steps + 1))
    return [(x + round(dx * part), y + round(dy * part)) for part in along]


def _checked(rows: Sequence[str]) -> tuple[str, ...]:
    """Raises ValueError unless the rows have the shape of a map."""
    sides = [len(rows), *set(map(len, rows))]
    if len(sides) != 2 or not all(MIN_SIDE <= side <= MAX_SIDE for side in sides):
        raise ValueError(f"a map is a rectangle with sides of {MIN_SIDE} to {MAX_SIDE} cells")
    return tuple(rows)


def _packed(rows: Sequence[str]) -> bytes:
    return zlib.compress("\n".join(rows).encode(), 1)


def _flood(grid: list[bytearray], seeds: list[Cell], old: int, new: int) -> None:
    """Fill a run of a row at a time."""
    sign = bytes([old])
    while seeds:
        x, y = seeds.pop()
        row = grid[y]
        if row[x] != old:
            continue
        left, right = len(row[:x].rstrip(sign)), len(row) - len(row[x:].lstrip(sign))
        row[left:right] = bytes([new]) * (right - left)
        for beside in (y - 1, y + 1):
            at = left
            while 0 <= beside < len(grid) and (at := grid[beside].find(old, at, right)) >= 0:
                seeds.append((at, beside))
                at = right - len(grid[beside][at:right].lstrip(sign))
