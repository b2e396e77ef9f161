"""Ways to play Arrows that must not beat the hard bot. All have its sight, aim and dodging."""

from collections.abc import Callable
from functools import partial

from game.bots.arrows.hunter import Hunter
from game.bots.arrows.lanes import way_to_keep_away
from game.bots.arrows.sight import Rival
from game.bots.arrows.skill import HARD
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import DIRECTIONS, MAX_SIDE, Cell, Direction, distance

_POINT_BLANK = 2


class _Camper(Hunter):
    """It waits on the cell nearby that the fewest cells have a line to, and ignores a hill."""

    _nook: Cell | None = None

    def _wanted_items(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        arena = match.terrain

        def openness(cell: Cell) -> int:
            lines = sum(len(list(arena.ray(cell, way))) for way in DIRECTIONS)
            return 2 * lines + distance(me.at, cell)

        if not match.has_arrow(me):
            return super()._wanted_items(match, me, rivals)
        if not (self._nook and match.safe([self._nook])):
            self._nook = min(match.safe(arena.ground), key=openness, default=me.at)
        return [self._nook]

    def _wanted_cells(
        self, match: ArrowsMatch, me: Fighter, rivals: list[Rival], *, fetching: bool
    ) -> list[Cell]:
        if me.at == self._nook and self._ticks_loaded:
            return []
        return super()._wanted_cells(match, me, rivals, fetching=fetching)


class _Runner(Hunter):
    """It keeps away from everyone, and shoots only those who come into its line."""

    def _wanted_cells(
        self, match: ArrowsMatch, me: Fighter, rivals: list[Rival], *, fetching: bool
    ) -> list[Cell]:
        if fetching:
            return super()._wanted_cells(match, me, rivals, fetching=fetching)
        free = self._free_cells(match, me, rivals)
        free = [cell for cell in free if not self._is_under_fire(cell, match.tick)]
        return way_to_keep_away(match.terrain, me.at, free, rivals)


class _Hoarder(_Runner):
    """It fetches every arrow and keeps away, and spends one only at point-blank range."""

    def _wanted_items(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        return self._sight.lying_arrows() + super()._wanted_items(match, me, rivals)

    def _shot_from(
        self, match: ArrowsMatch, me: Fighter, cell: Cell, rivals: list[Rival]
    ) -> Direction:
        near = [rival for rival in rivals if distance(cell, rival.at) <= _POINT_BLANK]
        return super()._shot_from(match, me, cell, near)


class _Sitter(Hunter):
    """Once on the hill, it moves only to dodge."""

    def _wanted_cells(
        self, match: ArrowsMatch, me: Fighter, rivals: list[Rival], *, fetching: bool
    ) -> list[Cell]:
        if match.hill and me.at in match.hill.cells:
            return []
        return super()._wanted_cells(match, me, rivals, fetching=fetching)


TRICKS: dict[str, Callable[[int, int], Hunter]] = {
    "camper": partial(_Camper, HARD),
    "runner": partial(_Runner, HARD),
    "hoarder": partial(_Hoarder, HARD),
    "sitter": partial(_Sitter, HARD),
    # It never takes cover, and never waits for an opening.
    "rusher": partial(Hunter, HARD._replace(cover_percent=0, patience=0)),
    # It shoots a slow arrow from any distance.
    "sprayer": partial(Hunter, HARD._replace(longest_flight=MAX_SIDE)),
}
