"""Where there is a hill: which of its sites a bot plays for, and the way there."""

from array import array
from collections import deque
from collections.abc import Sequence

from game.bots.paint.paths import DEADLY, Paths
from game.bots.paint.sight import Sight
from game.bots.paint.skill import Skill
from game.sim.grid import Cell, distance
from game.sim.hill import Hill, Site
from game.sim.paint.board import Board
from game.sim.paint.team import Character
from game.sim.ticks import ticks

_SPOTS_A_TICK = 100
_HEAD_START = ticks(1)
"""The time on a hill that a bot gives up, to be early at the next."""


class Distances:
    """The steps from each spot to a site, worked out a little at a time and only as needed."""

    def __init__(self, paths: Paths, site: Site) -> None:
        self._paths, self._middle = paths, _doubled_middle(site)
        self.spots = paths.spots(site)
        self._steps = array("i", [-1]) * len(paths.arena.terrain)
        for spot in self.spots:
            self._steps[spot] = 0
        self._queue = deque(self.spots)

    def knows(self, spot: int) -> bool:
        """Whether this spot and all that are as near have been found."""
        steps = self._steps
        return steps[spot] >= 0 and (not self._queue or steps[spot] <= steps[self._queue[0]])

    def extend(self) -> bool:
        """Returns whether any spots are left."""
        steps, queue = self._steps, self._queue
        for _ in range(_SPOTS_A_TICK):
            if not queue:
                break
            spot = queue.popleft()
            for end in self._paths.ends(spot):
                if end != DEADLY and steps[end] < 0:
                    steps[end] = steps[spot] + 1
                    queue.append(end)
        return bool(queue)

    def steps_from(self, spot: int) -> float:
        """For a spot that is not known yet, a guess that is beyond all those that are."""
        if self.knows(spot):
            return self._steps[spot]
        x, y = self._paths.cell(spot)
        known = self._steps[self._queue[0]] if self._queue else 0
        return known + distance((2 * x, 2 * y), self._middle) / 2


class HillSense:
    """What one bot keeps of the hill from tick to tick."""

    def __init__(self, paths: Paths, skill: Skill) -> None:
        self._paths, self._skill = paths, skill
        self._distances: dict[Site, Distances] = {}

    def study(self, hill: Hill, mine: Sequence[Character]) -> None:
        """One tick's work on the ways to this site and the next."""
        self._distances = {site: self._distances_to(site) for site in hill.sites[:2]}
        spots = self._paths.spots(one.holds for one in mine)
        for distances in self._distances.values():
            if not all(map(distances.knows, spots)) and distances.extend():
                return

    def goal(self, board: Board, hill: Hill, mine: Sequence[Character], sight: Sight) -> Distances:
        """The site to play for."""
        moves_on = hill.sites[1:] and self.is_done_here(board, hill, mine, sight)
        return self._distances_to(hill.sites[1] if moves_on else hill.cells)

    def is_done_here(
        self, board: Board, hill: Hill, mine: Sequence[Character], sight: Sight
    ) -> bool:
        """Whether the hill will move before it can change hands, and before the round ends."""
        keys, here = board.rules.hill, self._distances_to(hill.cells)
        wait = keys.move_wait(board.tick)
        if wait is None or board.tick + wait >= ticks(board.rules.round.time_limit_seconds):
            return False
        if hill.holder is not None and hill.held[hill.holder] + wait >= keys.ticks_to_win:
            return False
        owners = [board.paint[spot] for spot in here.spots]
        lacking = len(owners) // 2 + 1 - owners.count(mine[0].seat + 1)
        if lacking > 0:
            steps = self._nearest(here, [one.at for one in mine]) + lacking - 1
            return wait <= steps * (board.step_ticks + self._skill.pause) + _HEAD_START
        steps = self._nearest(here, [rival.cell for rival in sight.rivals]) - lacking
        return wait <= steps * board.step_ticks + _HEAD_START

    def _nearest(self, distances: Distances, cells: Sequence[Cell]) -> float:
        return min(map(distances.steps_from, self._paths.spots(cells)), default=0)

    def _distances_to(self, site: Site) -> Distances:
        if site not in self._distances:
            self._distances[site] = Distances(self._paths, site)
        return self._distances[site]


def _doubled_middle(site: Site) -> Cell:
    xs, ys = zip(*site, strict=True)
    return min(xs) + max(xs), min(ys) + max(ys)
