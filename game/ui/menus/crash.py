"""What shows after a fault in the game itself."""

from collections.abc import Sequence

from game.ui.draw.canvas import Canvas
from game.ui.screens.interfaces import Window
from game.ui.screens.screen import Screen
from game.ui.theme import DANGER, NIGHT
from game.ui.widgets import Button
from game.ui.widgets.dialog import button_row, draw_notice, notice_box


class CrashScreen(Screen):
    id, title = "something_broke", "Something broke"
    input_delay = 1.0
    is_last_resort = True

    def __init__(self, window: Window, message: str) -> None:
        super().__init__(window)
        self._message = f"{message}\nPlease send that file along if you report this."

    def draw(self, canvas: Canvas) -> None:
        canvas.window.clear(NIGHT)
        draw_notice(canvas, notice_box(canvas, self._message), self.title, self._message, DANGER)

    def buttons(self) -> Sequence[Button]:
        entries = [("main_menu", "Main menu", self.back), ("quit", "Quit", self.window.quit)]
        return button_row(notice_box(self.canvas, self._message), entries)
