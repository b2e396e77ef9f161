"""How an arena too large to show whole is shown: in one moving view, or a pane for each player."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.sim.arena import Arena
from game.ui.draw.box import Box
from game.ui.draw.camera import FOLLOWED_CELL, SMALLEST_READABLE, Camera, Point

Places = Mapping[int, Point]
"""What to keep in view, by seat."""

_MERGE_MARGIN = 4
"""Panes split at the smallest cells. They merge once a shared view's would be this much larger."""
_ROOM = 3
"""Cells that a shared view keeps around each player."""
_CELLS_ACROSS_A_PANE = 13
_GUTTER = 4
_EASING_RATE = 9
_MERGE_SECONDS = 0.45
FEW = 4
"""More people than this are a crowd. Their panes are small, so they share a view for longer."""
SMALLEST_FOR_A_CROWD = 17
"""The smallest cells of a view that a crowd shares."""


class Pane(NamedTuple):
    box: Box
    camera: Camera
    seats: tuple[int, ...]
    """Whom it follows."""


class Framing:
    """Moves the cameras from frame to frame."""

    def __init__(self, arena: Arena, margin: float) -> None:
        self._arena, self._margin = arena, margin
        self._box, self._time = Box(0, 0, 0, 0), 0.0
        self._panes: list[Pane] = []
        self._merging_since: float | None = None

    def panes(self, box: Box, scale: float, places: Places, time: float) -> list[Pane]:
        """The panes that fill a box at this time, in seconds. There must be something to follow."""
        if box != self._box:
            self._panes = []
        share = 1 - math.exp(-_EASING_RATE * max(0, time - self._time))
        self._box, self._time = box, time
        self._arrange(places, scale)
        self._panes = [self._moved(pane, places, scale, share) for pane in self._panes]
        return [pane._replace(camera=pane.camera.on_pixels(scale)) for pane in self._panes]

    def _arrange(self, places: Places, scale: float) -> None:
        """Split or merge. New panes start from the view before, so that the picture holds."""
        was_split = len(self._panes) > 1
        least = _smallest(places) + _MERGE_MARGIN * (was_split and self._merging_since is None)
        apart = len(places) > 1 and self._cell_to_fit(places) < least
        same = was_split and {pane.seats[0] for pane in self._panes} == set(places)
        if apart or not same:
            self._merging_since = None
        elif self._merging_since is None:
            self._merging_since = self._time
        if same and (
            self._merging_since is None or self._time - self._merging_since < _MERGE_SECONDS
        ):
            return
        self._merging_since = None
        before = {seat: pane.camera for pane in self._panes for seat in pane.seats}
        groups = [(seat,) for seat in _in_pane_order(places)] if apart else [tuple(places)]
        self._panes = [
            Pane(
                box,
                before.get(seats[0]) or self._goal(box, {s: places[s] for s in seats}, scale),
                seats,
            )
            for box, seats in zip(pane_boxes(self._box, len(groups)), groups, strict=False)
        ]

    def _moved(self, pane: Pane, places: Places, scale: float, share: float) -> Pane:
        if self._merging_since is not None:
            goal = self._goal(self._box, places, scale)
            return pane._replace(camera=pane.camera.towards(goal, share))
        own = {seat: places[seat] for seat in pane.seats}
        camera = pane.camera.towards(self._goal(pane.box, own, scale), share)
        if len(own) == 1:
            camera = camera.showing(own[pane.seats[0]], pane.box)
        return pane._replace(camera=camera)

    def _goal(self, box: Box, places: Places, scale: float) -> Camera:
        if len(places) > 1:
            cell = self._cell_to_fit(places)
        else:
            is_in_a_crowd = box.w < self._box.w / 3
            least = SMALLEST_READABLE + (0 if is_in_a_crowd else _MERGE_MARGIN)
            cell = max(least, min(box.w, box.h) / _CELLS_ACROSS_A_PANE)
        cell = min(FOLLOWED_CELL, max(_smallest(places), cell))
        xs, ys = zip(*places.values(), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        # A cell more than the arena's own margin, for what is drawn over the first row.
        return Camera.around(
            self._arena, box, max(1, int(cell * scale)) / scale, self._margin + 1, middle
        )

    def _cell_to_fit(self, places: Places) -> float:
        xs, ys = zip(*places.values(), strict=True)
        return min(self._box.w / _span(xs), self._box.h / _span(ys))


def pane_boxes(box: Box, count: int) -> list[Box]:
    """One box, two side by side, or two rows in reading order, whose last box may be left free."""
    if count <= 2:
        return box.columns(count, _GUTTER)
    rows = box._replace(h=(box.h - _GUTTER) / 2).stacked(2, _GUTTER)
    return [pane for row in rows for pane in row.columns(math.ceil(count / 2), _GUTTER)]


def _smallest(places: Places) -> int:
    return SMALLEST_FOR_A_CROWD if len(places) > FEW else SMALLEST_READABLE


def _span(values: Sequence[float]) -> float:
    return max(values) - min(values) + 1 + 2 * _ROOM


def _in_pane_order(places: Places) -> list[int]:
    """Each gets the pane on the side where it stands, so that nobody has to look across.

    A crowd goes by seat instead, so that each has the same pane in every round.
    """
    if len(places) > FEW:
        return sorted(places)
    downwards = sorted(places, key=lambda seat: places[seat][1])
    return [
        seat
        for row in (downwards[:2], downwards[2:])
        for seat in sorted(row, key=lambda seat: places[seat][0])
    ]
