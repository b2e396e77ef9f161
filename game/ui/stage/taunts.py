"""What a killer says, in a speech bubble that gives way to fighters and danger."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.labels import Label, LabelPlacer
from game.ui.theme import INK, WHITE
from game.ui.viewing.sighting import Sighting

_SECONDS = 2.2
_LETTERS, _WIDEST, _TAIL = 15, 240, 8


class _Taunt(NamedTuple):
    text: str
    near: Point
    """Of a seat's figures, the nearest to this speaks."""
    until: float


class Taunts:
    def __init__(self) -> None:
        self.said: dict[int, _Taunt] = {}
        self._placer: LabelPlacer[int] = LabelPlacer()

    def say(self, seat: int, text: str, near: Point, now: float) -> None:
        if text:
            self.said[seat] = _Taunt(text, near, now + _SECONDS)

    def forget_old(self, now: float) -> None:
        self.said = {seat: taunt for seat, taunt in self.said.items() if now < taunt.until}

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        box: Box,
        figures: Sequence[Sighting],
        taken: Sequence[Box],
        now: float,
    ) -> None:
        """Within the box, and clear of the figures and of what is `taken`, all on the canvas."""

        def room_of(at: Point) -> Box:
            (x, y), size = camera.centre(at), camera.figure
            return Box.around(x, y - size * 0.12, size * 1.4, size * 1.8)

        labels = {}
        for seat, (text, near, _until) in self.said.items():
            if places := [one.at for one in figures if one.seat == seat]:
                speaker = min((math.dist(at, near), at) for at in places)[1]
                width = min(_WIDEST, canvas.width_of(text, _LETTERS)) + 20
                size = width + 2 * _TAIL, 28 * canvas.sign_scale + 2 * _TAIL
                labels[seat] = Label(room_of(speaker).inset(-1), size)
        taken = [*taken, *(room_of(one.at) for one in figures)]
        for seat, place in self._placer.place(labels, taken, box, now).items():
            _draw_bubble(canvas, place.inset(_TAIL), labels[seat].around, self.said[seat].text)
        canvas.flush()


def _draw_bubble(canvas: Canvas, box: Box, speaker: Box, text: str) -> None:
    x, y = min(max(speaker.cx, box.x), box.right), min(max(speaker.cy, box.y), box.bottom)
    angle = math.degrees(math.atan2(speaker.cy - box.cy, speaker.cx - box.cx))
    canvas.image("heading", x, y, 3.6 * _TAIL, angle=angle)
    canvas.panel(box, WHITE, radius=12)
    size = canvas.grown(_LETTERS)
    with canvas.text_scale(1):
        canvas.text(text, box.cx, box.cy - 1, size, INK, align="centre", room=box.w - 12)
