"""Things said in passing, over whatever screen is shown."""

import time
from collections import deque

from game.ui.draw.box import Box
from game.ui.draw.canvas import LINE_SPACING, Canvas
from game.ui.theme import CREAM, INK
from game.ui.widgets import FOOTER_HEIGHT

_SECONDS = 2
_SECONDS_A_LETTER = 0.05
_WIDTH = 760


class Toasts:
    def __init__(self) -> None:
        self._until: deque[tuple[float, str]] = deque(maxlen=3)

    def add(self, text: str) -> None:
        if all(text != shown for _, shown in self._until):
            self._until.append(
                (time.perf_counter() + _SECONDS + len(text) * _SECONDS_A_LETTER, text)
            )

    def draw(self, canvas: Canvas) -> None:
        while self._until and self._until[0][0] < time.perf_counter():
            self._until.popleft()
        bottom = canvas.box.h - FOOTER_HEIGHT - 8
        for _, text in reversed(self._until):
            lines = canvas.lines_of(text, _WIDTH)[:3]
            width = max(map(canvas.width_of, lines), default=0) + 36
            height = len(lines) * 16 * LINE_SPACING
            box = Box(canvas.box.cx - width / 2, bottom - height - 16, width, height + 16)
            canvas.panel(box, CREAM, radius=12)
            canvas.paragraph(
                text, Box.around(box.cx, box.cy - 1, _WIDTH, height), 16, INK, align="centre"
            )
            bottom = box.y - 4
        if self._until:
            canvas.flush()
