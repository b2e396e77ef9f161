"""What shows after a fault in the game itself."""

from collections.abc import Sequence

from game.ui.draw.canvas import Canvas
from game.ui.interfaces import Window
from game.ui.menus.notice import draw_notice, notice_box
from game.ui.screen import Screen
from game.ui.theme import DANGER, NIGHT
from game.ui.widgets import Button
from game.ui.widgets.dialog import button_row


class CrashScreen(Screen):
    title = "Something broke"
    deaf_for = 1.0
    is_last_resort = True

    def __init__(self, window: Window, message: str) -> None:
        super().__init__(window)
        self._message = f"{message}\nPlease send that file along if you report this."

    def draw(self, canvas: Canvas) -> None:
        self.canvas.window.clear(NIGHT)
        draw_notice(canvas, notice_box(canvas, self._message), self.title, self._message, DANGER)

    def buttons(self) -> Sequence[Button]:
        entries = [("Main menu", self.back), ("Quit", self.window.quit)]
        return button_row(notice_box(self.canvas, self._message), entries)
