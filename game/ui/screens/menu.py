"""The base of the screens that have the backdrop behind them."""

from game.ui.draw.canvas import Canvas
from game.ui.screens.screen import Screen


class MenuScreen(Screen):
    @property
    def has_still_scene(self) -> bool:
        return self.canvas.calm

    def update(self, seconds: float) -> None:
        if not self.canvas.calm:
            self.window.backdrop.update(seconds)

    def update_covered(self, seconds: float) -> None:
        MenuScreen.update(self, seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        self.window.backdrop.draw(canvas)

    def draw_covered(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
