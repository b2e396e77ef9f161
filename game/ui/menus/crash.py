"""What shows after a fault in the game itself."""

from collections.abc import Sequence

from game.text import joined, message
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.screens.interfaces import Window
from game.ui.screens.screen import Screen
from game.ui.theme import DANGER, NIGHT
from game.ui.widgets import Button
from game.ui.widgets.dialog import button_row, draw_notice, notice_box


class CrashScreen(Screen):
    id, title = "something_broke", message("Something broke")
    input_delay = 1.0
    is_last_resort = True

    def __init__(self, window: Window, text: str) -> None:
        super().__init__(window)
        self._text = joined([text, _("Please send that file along if you report this.")], "\n")

    def draw(self, canvas: Canvas) -> None:
        canvas.window.clear(NIGHT)
        draw_notice(canvas, notice_box(canvas, self._text), self.title, self._text, DANGER)

    def buttons(self) -> Sequence[Button]:
        entries = [("main_menu", _("Main menu"), self.back), ("quit", _("Quit"), self.window.quit)]
        return button_row(notice_box(self.canvas, self._text), entries)
