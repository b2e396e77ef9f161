"""The screen on which a pad is taught, by pressing each of its controls in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from pyglet.input import Controller

from game.files.settings import PadControl
from game.text import message
from game.ui.controls.pad_bindings import BUTTON_NAMES
from game.ui.controls.pad_lesson import STEPS, PadLesson, is_usable
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.screens.dialog import Overlay
from game.ui.screens.interfaces import Window
from game.ui.theme import CREAM, GOLD, GOOD, INK, MUTED, NIGHT, RAISED
from game.ui.widgets import Button
from game.ui.widgets.dialog import Entry, button_row, dialog_box, draw_dialog


class _Step(NamedTuple):
    request: str
    place: Box
    """Where the picture has it, from the picture's middle."""


def _step(request: str, x: float, y: float, w: float = 30, h: float = 30) -> _Step:
    return _Step(request, Box.around(x, y, w, h))


_STEPS: dict[PadControl, _Step] = {
    "a": _step(message("Press the bottom one of the four buttons."), 140, 18),
    "b": _step(message("Press the right one of the four buttons."), 170, -10),
    "x": _step(message("Press the left one of the four buttons."), 110, -10),
    "y": _step(message("Press the top one of the four buttons."), 140, -38),
    "dpup": _step(message("Press up on the D-pad."), -140, -36, 26, 26),
    "dpdown": _step(message("Press down on the D-pad."), -140, 16, 26, 26),
    "dpleft": _step(message("Press left on the D-pad."), -166, -10, 26, 26),
    "dpright": _step(message("Press right on the D-pad."), -114, -10, 26, 26),
    "leftx": _step(message("Push the left stick to the right, and let go."), -26, 34, 10, 26),
    "lefty": _step(message("Push the left stick down, and let go."), -56, 64, 26, 10),
    "rightx": _step(message("Push the right stick to the right, and let go."), 86, 34, 10, 26),
    "righty": _step(message("Push the right stick down, and let go."), 56, 64, 26, 10),
    "start": _step(message("Press Start, which may be called Menu or Options."), 32, -30, 52, 24),
    "back": _step(message("Press Back, which may be called Select or Share."), -32, -30, 52, 24),
    "leftshoulder": _step(message("Press the left shoulder button."), -140, -82, 80, 22),
    "rightshoulder": _step(message("Press the right shoulder button."), 140, -82, 80, 22),
    "lefttrigger": _step(message("Pull the left trigger all the way."), -140, -108, 52, 24),
    "righttrigger": _step(message("Pull the right trigger all the way."), 140, -108, 52, 24),
    "leftstick": _step(message("Press the left stick in."), -56, 34, 44, 44),
    "rightstick": _step(message("Press the right stick in."), 56, 34, 44, 44),
}


class TeachPad(Overlay):
    """It teaches whichever pad answers first."""

    id, title = "teach_a_pad", message("Teach a pad")

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._start()

    @property
    def has_still_scene(self) -> bool:
        return False

    def on_show_view(self) -> None:
        self.window.pads.learner = self._hear_input
        self.window.keymap.on_pad = False

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.window.pads.learner = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        raw = self.window.pads.raw
        if self._pad and self._pad not in raw:
            self._start()
        for pad in raw.keys() - self._lessons.keys():
            self._lessons[pad] = PadLesson(raw[pad].values)
        if self._pad and not self._lesson.asked:
            self._finish(self._pad)

    def draw(self, canvas: Canvas) -> None:
        box, lesson = self._box(), self._lesson
        draw_dialog(canvas, box, self.title)
        x, y, room = box.cx, box.y + 208, box.w - 40
        canvas.panel(Box.around(x, y + 6, 420, 148), NIGHT, radius=60)
        for control, (_request, place) in _STEPS.items():
            is_asked, is_known = control == lesson.asked, control in lesson.layout
            colour = GOLD if is_asked else GOOD if is_known else RAISED
            spot = place._replace(x=x + place.x, y=y + place.y).inset(-3 * is_asked)
            radius = int(min(spot.w, spot.h) / 2) if control in BUTTON_NAMES else 4
            canvas.panel(spot, colour, edge=CREAM if is_asked else INK, radius=radius)
            ink = INK if is_asked or is_known else MUTED
            name = BUTTON_NAMES.get(control, "")
            canvas.text(name, spot.cx, spot.cy - 1, 13, ink, align="centre")
        canvas.bar(Box.around(x, y + 100, 420, 8), lesson.step / len(STEPS), GOOD)
        if not self.window.pads.raw:
            canvas.text(_("Plug the pad in."), x, y + 134, 21, GOLD, align="centre", room=room)
        elif lesson.asked:
            request = _STEPS[lesson.asked].request
            canvas.text(request, x, y + 134, 21, GOLD, align="centre", room=room)
        if self._pad:
            note = _("If the pad has none, press A again to skip it.")
            if lesson.asked == "b":
                note = _("To cancel, press A again.")
            canvas.text(note, x, y + 166, 16, MUTED, align="centre", room=room)

    def buttons(self) -> Sequence[Button]:
        entries: list[Entry] = [
            ("skip", _("Skip"), self._lesson.skip),
            ("start_again", _("Start again"), self._start),
        ]
        cancel = "back", _("Cancel"), self.back
        return button_row(self._box(), [*entries, cancel] if self._pad else [cancel])

    def _start(self) -> None:
        self._pad: Controller | None = None
        self._lesson = PadLesson({})
        self._lessons = {pad: PadLesson(raw.values) for pad, raw in self.window.pads.raw.items()}
        self.focus = 0

    def _hear_input(self, pad: Controller, name: str) -> None:
        if (lesson := self._lessons.get(pad)) and self._pad in (None, pad):
            step = lesson.step
            lesson.hear(name, self.window.pads.raw[pad].values[name])
            if lesson.step != step:
                self._pad, self._lesson = pad, lesson
                self.window.mixer.play("choose")

    def _finish(self, pad: Controller) -> None:
        layout, window = self._lesson.layout, self.window
        if is_usable(layout):
            window.remember(taught_pads=window.settings.taught_pads | {pad.guid: layout})
            window.toast(_("This pad is ready: {name}", name=pad.name))
        else:
            window.toast(_("Nothing has changed. A pad needs A, B, and a D-pad or a stick."))
        self.close()

    def _box(self) -> Box:
        return dialog_box(self.canvas, 720, 470)
