"""The bots' match that goes on behind the menus."""

from functools import cache
from typing import TYPE_CHECKING

from game.sim.arrows.rules import ArrowsArena, ArrowsBots, ArrowsRound, ArrowsRules
from game.ui.draw.canvas import Canvas
from game.ui.screen import Screen
from game.ui.theme import INK
from game.ui.widgets.dialog import dim

if TYPE_CHECKING:
    from game.ui.menus.attract_mode import AttractMode

_RULES = ArrowsRules(
    arena=ArrowsArena(23, 13),
    bots=ArrowsBots(level="normal"),
    round=ArrowsRound("always", time_limit_seconds=300),
)
_DIMMED = 0.68
_FADE_SECONDS = 0.6


@cache
def _exhibition() -> "AttractMode":
    from game.ui.menus.attract_mode import AttractMode

    return AttractMode(_RULES, 6)


class MenuScreen(Screen):
    _first_drawn: float | None = None
    """When any menu first was. The match fades in afterwards, so as not to delay the launch."""

    def update(self, seconds: float) -> None:
        if MenuScreen._first_drawn is not None and not self.canvas.calm:
            _exhibition().advance(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        if MenuScreen._first_drawn is None:
            MenuScreen._first_drawn = self.window.time
            self.window.clear(INK)
            return
        _exhibition().draw(canvas, canvas.box.inset(-30))
        dim(
            canvas,
            max(
                _DIMMED,
                1 - (self.window.time - MenuScreen._first_drawn) / _FADE_SECONDS * (1 - _DIMMED),
            ),
        )
