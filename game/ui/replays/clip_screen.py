"""The Save clip screen: its progress, and then where the file is."""

import time
from collections.abc import Sequence

from game.files import clip_store
from game.session.playback import Playback
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.menus.folders import show_folder
from game.ui.menus.notice import draw_notice, notice_box
from game.ui.replays.clip import ClipRenderer
from game.ui.screen import Screen
from game.ui.theme import GOLD
from game.ui.widgets import Button, Hint
from game.ui.widgets.dialog import Entry, button_row, dim

_WORK_SECONDS = 0.05
"""How long to work on the clip between two frames of the window."""


class SaveClip(Screen):
    title = "Saving a clip"

    def __init__(self, viewer: Screen, playback: Playback) -> None:
        super().__init__(viewer.window)
        self._viewer, self._mode = viewer, playback.series.rules.mode
        self._renderer: ClipRenderer | None = ClipRenderer(self.canvas, playback)
        self._text = ""
        self._entries: list[Entry] = [("Cancel", self.back)]

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + _WORK_SECONDS
        while self._renderer and time.perf_counter() < deadline:
            self._renderer.add_frame()
            if self._renderer.progress == 1:
                self._save(self._renderer.encoder.finish())

    def draw_behind(self, canvas: Canvas) -> None:
        self._viewer.draw_behind(canvas)
        dim(canvas)

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_notice(canvas, box, self.title, self._text)
        if self._renderer:
            canvas.bar(Box.around(box.cx, box.y + 90, 520, 18), self._renderer.progress, GOLD)

    def buttons(self) -> Sequence[Button]:
        return button_row(self._box(), self._entries)

    def hints(self) -> Sequence[Hint]:
        return [Hint("Esc", "Cancel", self.back)] if self._renderer else super().hints()

    def back(self) -> None:
        self.window.show(self._viewer)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._stop()

    def _stop(self) -> None:
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def _save(self, gif: bytes) -> None:
        self._stop()
        folder, self._entries = clip_store.folder(), [("Back", self.back)]
        try:
            path = clip_store.save_clip(gif, self._mode)
        except OSError as error:
            self.title, self._text = "Cannot save the clip", f"{folder}: {error.strerror or error}."
        else:
            size = max(0.1, len(gif) / 1e6)
            self.title, self._text = "Clip saved", f"{path.name} ({size:.1f} MB) is in\n{folder}"
            self._entries.insert(0, ("Open folder", lambda: show_folder(self.window, folder)))
            self.focus = 1
        self.window.name_screen(self.title)

    def _box(self) -> Box:
        return notice_box(self.canvas, self._text or self.title)
