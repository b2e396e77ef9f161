"""The bots' match that earlier releases showed behind the menus."""

from secrets import randbelow

from game.bots.controller import bot_seat
from game.session.local import LocalSession
from game.sim.dice import SEEDS
from game.sim.games import Rules
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.running.stage_holder import StageHolder

_LINGER_TICKS = 2 * TICKS_PER_SECOND


class AttractMode:
    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._players = rules, players
        self._was_drawn = True
        self._start()

    def advance(self, seconds: float) -> None:
        """It stands still unless it was drawn since the last call, as in a hidden window."""
        if not self._was_drawn:
            return
        self._was_drawn = False
        self._holder.advance(seconds)
        series = self._holder.session.series
        # Paint's bots ask for a rematch by themselves.
        if series.since_result > _LINGER_TICKS:
            self._start()

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The arena in this box, and what is around it all over the canvas."""
        stage, self._was_drawn = self._holder.stage, True
        stage.draw_arena(canvas, stage.camera(canvas, box, None))

    def _start(self) -> None:
        seats = [bot_seat(number, self._rules.bots.level) for number in range(self._players)]
        self._holder = StageHolder(LocalSession(Series.new(self._rules, randbelow(SEEDS), seats)))
