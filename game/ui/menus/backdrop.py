"""The bots' match that goes on behind the menus."""

from functools import cached_property

from game.ui.draw.canvas import Canvas
from game.ui.games import GAMES
from game.ui.menus.attract_mode import AttractMode
from game.ui.screen import Screen
from game.ui.theme import INK
from game.ui.widgets.dialog import dim

_BOTS = 6
_DIMMED = 0.68
_FADE_SECONDS = 0.6


class Backdrop:
    """The window has one, so that the match goes on from one menu to the next."""

    def __init__(self) -> None:
        self._first_drawn: float | None = None

    @cached_property
    def _match(self) -> AttractMode:
        return AttractMode(next(game.backdrop for game in GAMES.values() if game.backdrop), _BOTS)

    def update(self, seconds: float) -> None:
        if self._first_drawn is not None:
            self._match.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        now = canvas.window.time
        if self._first_drawn is None:
            # The match fades in after the first frame, so that it does not delay the launch.
            self._first_drawn = now
            canvas.window.clear(INK)
            return
        self._match.draw(canvas, canvas.box.inset(-30))
        dim(canvas, max(_DIMMED, 1 - (now - self._first_drawn) / _FADE_SECONDS * (1 - _DIMMED)))


class MenuScreen(Screen):
    @property
    def has_still_scene(self) -> bool:
        return self.canvas.calm

    def update(self, seconds: float) -> None:
        if not self.canvas.calm:
            self.window.backdrop.update(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        self.window.backdrop.draw(canvas)
