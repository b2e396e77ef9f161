"""The screen that says why an online game has ended."""

from collections.abc import Sequence

from game.net.client import Ending
from game.ui.destinations import Rejoin
from game.ui.draw.canvas import Canvas
from game.ui.menus.notice import draw_notice, notice_box
from game.ui.online.waiting import IdleScreen
from game.ui.theme import DANGER
from game.ui.widgets import Button
from game.ui.widgets.dialog import Entry, button_row

_HEADINGS: dict[Ending | None, str] = {"closed": "The host has left", "removed": "You were removed"}


class Disconnected(IdleScreen):
    title = "Disconnected"
    urgent = True
    deaf_for = 0.8

    def banner(self) -> str:
        return ""

    def draw(self, canvas: Canvas) -> None:
        cause = self.session.cause()
        heading = _HEADINGS.get(self.session.ending, "Connection lost")
        draw_notice(canvas, notice_box(canvas, cause), heading, cause, DANGER)

    def buttons(self) -> Sequence[Button]:
        entries: list[Entry] = [("Main menu", self.back)]
        if self.session.server is None and self.session.ending != "removed":
            entries.insert(0, ("Rejoin", lambda: self.window.go(Rejoin())))
        return button_row(notice_box(self.canvas, self.session.cause()), entries)
