"""What enclosing adds to the worth of commands: closing a loop, and spoiling an opponent's."""

from collections.abc import Iterable, Sequence

from game.bots.paint.loop_search import LoopSearch
from game.bots.paint.routes import Leg, Walker, best_of
from game.bots.paint.sight import Sight
from game.bots.paint.survey import RADIUS, Survey
from game.sim.grid import Cell, ahead, distance
from game.sim.paint.board import Board
from game.sim.paint.team import Character

_LOOP_WEIGHT = 3
"""Above 1, so that a bot keeps to its loop past single cells that are worth more."""
_SPOILING_WEIGHT = 1.5


class Loops:
    """For one position. Of two characters that are far apart, only the first has a loop."""

    def __init__(
        self,
        board: Board,
        search: LoopSearch,
        mine: Sequence[Character],
        sight: Sight,
        gains: tuple[bytes | bytearray, bytes | bytearray],
    ) -> None:
        """`gains` are the bot's and the opponents'."""
        side, first, self._ways = mine[0].seat, mine[0].at, search.ways
        near = {1 << one.who: one.at for one in mine if distance(one.at, first) <= 2 * RADIUS}
        rivals = {1 << rival.character.who: rival.cell for rival in sight.rivals}
        self._survey = survey = Survey(board, list(near.values()))
        self._own = Walker(board, survey, side, near, rivals.values(), gains[0])
        self._loop = search.best(self._own)
        guards = [one.holds for one in board.teams[side].living()]
        theirs = Walker(board, survey, 1 - side, rivals, guards, gains[1])
        lines = ((Leg(sum(rivals), way, search.skill.loop_watch),) for way in self._ways)
        self._threat = best_of(map(theirs.walk, lines))

    def command_value(self, selection: int, keys: int) -> float:
        """For the next step of its own loop."""
        if not self._loop:
            return 0
        leg, planned = self._loop.route[0], sum(self._own.starts)
        is_next = keys == leg.way and selection & planned == leg.selection & planned
        return _LOOP_WEIGHT * self._loop.enclosing_rate if is_next else 0

    def closing_value(self, cells: Iterable[Cell]) -> int:
        """For what an ability would enclose by painting these cells."""
        return self._own.gain_inside(cells)

    def spoiling_values(self, at: Cell) -> list[float]:
        """For each step that leads into an opponent's loop, or onto its wall, before it closes."""
        survey, threat = self._survey, self._threat
        if threat:
            reach = survey.grown(threat.area)
            ends = [survey.places([ahead(at, way)]) for way in self._ways]
            for _ in range(threat.steps):
                if any(end & reach for end in ends):
                    return [
                        _SPOILING_WEIGHT * threat.enclosing_rate if end & reach else 0
                        for end in ends
                    ]
                reach = survey.grown(reach)
        return [0] * len(self._ways)
