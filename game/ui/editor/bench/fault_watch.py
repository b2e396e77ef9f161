"""Looks for a drawing's faults on another thread, so that a stroke never waits for it."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from game.editor.faults import Fault, find_faults
from game.sim.games import Rules
from game.ui.maps.cell_marks import CellColours, cell_colours
from game.ui.theme import DANGER, GOLD

_CELLS_A_SECOND = 160_000
"""The drawing must rest for longer the larger it is, since the search slows the frames."""
_OPACITY = 150

_Findings = tuple[list[Fault], CellColours]


class FaultWatch:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        """Those that keep the map from being played come first."""
        self.colours: CellColours = b""
        self.has_looked = False
        self._worker = ThreadPoolExecutor(1, "faults")
        self._search: Future[_Findings] | None = None
        self._wanted: tuple[Rules, Sequence[str]] | None = None
        self._wait = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted or self._search)

    def look_at(self, rules: Rules, rows: Sequence[str]) -> None:
        self._wanted, self._wait = (rules, rows), len(rows) * len(rows[0]) / _CELLS_A_SECOND

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._search and self._search.done():
            (self.faults, self.colours), self._search = self._search.result(), None
            self.has_looked = True
        if self._wanted and not self._search and self._wait <= 0:
            self._search, self._wanted = self._worker.submit(_search, *self._wanted), None


def _search(rules: Rules, rows: Sequence[str]) -> _Findings:
    faults = find_faults(rules, rows)
    marked = (
        (cell, DANGER if fault.blocks_play else GOLD, _OPACITY)
        for fault in reversed(faults)
        for cell in fault.cells
    )
    return faults, cell_colours((len(rows[0]), len(rows)), marked)
