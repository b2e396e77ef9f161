"""Chooses what a watcher sees of a large arena: the two opponents who are nearest each other."""

import math
from collections.abc import Sequence
from itertools import combinations

from game.ui.draw.camera import Point
from game.ui.viewing.sighting import NO_TEAMS, Sides, Sighting

_LEAST_SECONDS = 3
"""How long a pair is kept, however near another is."""
_LINGER_SECONDS = 1.2
"""How long the view stays on a death."""
_MUCH_NEARER = 0.6


class Director:
    def __init__(self) -> None:
        self._shown: Sequence[Sighting] = ()
        self._chosen_at = self._all_alive_at = 0.0

    def places(
        self, sightings: Sequence[Sighting], time: float, sides: Sides = NO_TEAMS
    ) -> dict[int, Point]:
        """What to follow at this time, by seat."""
        living = {(one.seat, one.who): one for one in sightings}
        self._shown = [living.get((one.seat, one.who), one) for one in self._shown]
        pairs = [
            pair
            for pair in combinations(sightings, 2)
            if sides[pair[0].seat] != sides[pair[1].seat]
        ]
        best = min(pairs, key=_gap, default=sightings[:1])
        if all(one in sightings for one in self._shown):
            self._all_alive_at = time
            is_due = len(best) > len(self._shown) or (
                time - self._chosen_at >= _LEAST_SECONDS
                and _gap(best) < _MUCH_NEARER * _gap(self._shown)
            )
        else:
            is_due = time - self._all_alive_at >= _LINGER_SECONDS
        if best and is_due:
            self._shown, self._chosen_at, self._all_alive_at = best, time, time
        return {one.seat: one.at for one in self._shown}


def _gap(pair: Sequence[Sighting]) -> float:
    return math.dist(pair[0].at, pair[1].at) if len(pair) == 2 else math.inf
