"""How long a side's steps take, which `territory.home_speed_percent` makes depend on the paint."""

from game.bots.paint.paths import DEADLY, Paths
from game.sim.paint.board import Board


class Pace:
    def __init__(self, board: Board, paths: Paths, side: int) -> None:
        self._paint, self._paths, self._own = board.paint, paths, side + 1
        self._usual, self._home = board.step_ticks, board.home_step_ticks
        self.is_even = self._usual == self._home
        self.slowest = max(self._usual, self._home)

    def onto(self, spot: int) -> int:
        return self._home if self._paint[spot] == self._own else self._usual

    def away_from(self, spot: int) -> int:
        """The quickest step from this spot."""
        if self.is_even:
            return self._usual
        ends = (end for end in self._paths[spot] if end not in (DEADLY, spot))
        return min(map(self.onto, ends), default=self._usual)


def ticks_to_leave(step_ticks: int) -> int:
    """From a step's start until attacks find the character on its new cell."""
    return (step_ticks - 1) // 2
