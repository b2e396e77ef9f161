"""The pause screen."""

from collections.abc import Sequence

from game.session.online import OnlineSession
from game.ui.destinations import Menu
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.controller import MatchController
from game.ui.screen import Screen
from game.ui.theme import MUTED
from game.ui.widgets import Button
from game.ui.widgets.dialog import Entry, button_column, column_height, dialog_box, dim, draw_dialog

_NOTE_HEIGHT = 20


class Pause(Screen):
    title = "Paused"

    def __init__(self, sitting: MatchController, *, until_focused: bool = False) -> None:
        super().__init__(sitting.window)
        self.controller = sitting
        self._until_focused = until_focused
        server = sitting.session.server if isinstance(sitting.session, OnlineSession) else None
        # Asked once, since listing the network's interfaces is too slow to do in every frame.
        self._places = server.port.places()[:4] if server else []

    @property
    def has_still_scene(self) -> bool:
        return self.controller.session.pausable

    def on_activate(self) -> None:
        if self._until_focused:
            self.back()

    def banner(self) -> str:
        return self.controller.screen.banner()

    def draw_behind(self, canvas: Canvas) -> None:
        self.controller.screen.draw_behind(canvas)
        dim(canvas)

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, "Paused")
        for row, note in enumerate(reversed(self._notes())):
            canvas.text(
                note,
                box.cx,
                box.bottom - 26 - row * _NOTE_HEIGHT,
                13,
                MUTED,
                align="centre",
                room=box.w - 24,
            )

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        return button_column(box.x + 40, box.y + 82, box.w - 80, self._entries())

    def back(self) -> None:
        self.window.show(self.controller.screen)

    def _entries(self) -> list[Entry]:
        entries: list[Entry] = [("Resume", self.back)]
        if self.controller.new_round:
            entries.append(("New round", self._new_round))
        return [
            *entries,
            ("Settings", lambda: self.window.go(Menu.SETTINGS)),
            ("Main menu", self.controller.leave),
        ]

    def _new_round(self) -> None:
        self.back()
        if self.controller.new_round:
            self.controller.new_round()

    def _box(self) -> Box:
        height = 114 + column_height(len(self._entries())) + _NOTE_HEIGHT * len(self._notes())
        return dialog_box(self.canvas, 380, height)

    def _notes(self) -> list[str]:
        session = self.controller.session
        notes = [] if session.pausable else ["The match goes on."]
        notes += [f"Friends join at {place}" for place in self._places]
        return [*notes, f"Seed {session.series.round_seed}"]
