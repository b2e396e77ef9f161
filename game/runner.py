"""Makes the frames of a match that people play. A guest and a replay only play those frames."""

from collections.abc import Callable, Mapping, Sequence

from game.bots.controller import BotController
from game.sim.frame import IDLE, MISSING, Frame, Order
from game.sim.match import Event
from game.sim.series import Series
from game.sim.stats import RoundStats


class MatchRunner:
    """Runs a series on its people's inputs and orders, and plays its bots."""

    def __init__(
        self, series: Series, fits: Callable[[Sequence[Order]], bool] = lambda orders: True
    ) -> None:
        """`fits` says whether one frame can carry some orders."""
        self.series, self.stats = series, RoundStats()
        self._fits, self._bots = fits, BotController()

    def step(
        self, inputs: Mapping[int, int], orders: Sequence[Order] = ()
    ) -> tuple[Frame, list[Event]]:
        """Play one tick. `inputs` are by seat."""
        series = self.series
        absent = MISSING if series.online else IDLE
        held = bytes([inputs.get(seat, absent) for seat in range(len(series.seats))])
        frame = self._bots.fill_in(series, Frame(held, tuple(orders)))
        # The bots' picks come last, and one that does not fit is made again in the next tick.
        while frame.orders and not self._fits(frame.orders):
            frame = Frame(frame.inputs, frame.orders[:-1])
        events = series.step(frame)
        self.stats.follow(series, events)
        return frame, events
