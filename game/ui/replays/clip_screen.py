"""The Save clip screen: its progress, and then where the file is."""

import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from game.files.replays import clips
from game.session.playback import Playback
from game.text import cause_of, message
from game.ui.controls.keymap import MenuKey
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.replays.clip import ClipRenderer
from game.ui.screens.dialog import Overlay
from game.ui.screens.folders import show_folder
from game.ui.screens.interfaces import Window
from game.ui.theme import GOLD
from game.ui.widgets import Button, Hint
from game.ui.widgets.dialog import Entry, button_row, draw_notice, notice_box

_WORK_SECONDS = 0.05
"""How long to work on the clip between two frames of the window."""
_encoding = ThreadPoolExecutor(1, "clip")


class SaveClip(Overlay):
    id = "saving_a_clip"
    title: str = message("Saving a clip")

    def __init__(self, window: Window, playback: Playback) -> None:
        super().__init__(window)
        self._mode = playback.series.rules.mode
        self._renderer: ClipRenderer | None = ClipRenderer(self.canvas, playback)
        self._gif: Future[bytes] | None = None
        self._text = ""
        self._entries: list[Entry] = [("back", _("Cancel"), self.back)]

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + _WORK_SECONDS
        while self._renderer and not self._gif and time.perf_counter() < deadline:
            self._renderer.add_frame()
            if self._renderer.progress == 1:
                self._gif = _encoding.submit(self._renderer.encoder.finish)
        if self._renderer and self._gif and self._gif.done():
            self._save(self._gif.result())

    @property
    def has_still_scene(self) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_notice(canvas, box, self.title, self._text)
        if self._renderer:
            canvas.bar(Box.around(box.cx, box.y + 90, 520, 18), self._renderer.progress, GOLD)

    def buttons(self) -> Sequence[Button]:
        return button_row(self._box(), self._entries)

    def hints(self) -> Sequence[Hint]:
        return [Hint(MenuKey.BACK, _("Cancel"), self.back)] if self._renderer else super().hints()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._stop()

    def _stop(self) -> None:
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def _save(self, gif: bytes) -> None:
        self._stop()
        folder, self._entries = clips.folder(), [("back", _("Back"), self.back)]
        try:
            path = clips.save_clip(gif, self._mode)
        except OSError as error:
            self.id = "clip_not_saved"
            self.title = _("Cannot save the clip")
            self._text = _("{file}: {cause}.", file=folder, cause=cause_of(error))
        else:
            size = max(0.1, len(gif) / 1e6)
            self.id = "clip_saved"
            self.title = _("Clip saved")
            self._text = _(
                "{file} ({size:.1f} MB) is in\n{folder}", file=path.name, size=size, folder=folder
            )
            self._entries.insert(
                0, ("open_folder", _("Open folder"), lambda: show_folder(self.window, folder))
            )
            self.focus = 1

    def _box(self) -> Box:
        return notice_box(self.canvas, self._text or self.title)
