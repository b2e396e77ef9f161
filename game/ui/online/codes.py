"""An invite or a reply code on a screen: shown in large groups, copied, and pasted."""

import re
from typing import cast

from pyglet.window import BaseWindow

from game.net.reach.codes import looks_like_code
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.patches.clipboard import read_clipboard, write_clipboard
from game.ui.screens.interfaces import Window
from game.ui.theme import GOLD, NIGHT
from game.ui.widgets import Field
from game.ui.widgets.text_edit import one_line

LONGEST_CODE = 600
"""What a field holds: the longest code, with what a chat program adds around it."""
_SIZES = 24, 21, 16
_MOST_ROWS = 3
_SPACING = 1.3
_PADDING = 10


class CodeField(Field):
    """A pasted code replaces all that the field held."""

    def write(self, text: str) -> None:
        if looks_like_code(text):
            self.selection.put(0)
            self.selection.put(len(self.text), extend=True)
        super().write(text)


def copy_code(window: Window, code: str) -> None:
    write_clipboard(cast(BaseWindow, window), code)


def pasted(window: Window) -> str:
    """The clipboard's text on one line, or nothing."""
    return one_line(read_clipboard(cast(BaseWindow, window))[:LONGEST_CODE]).strip()


def code_rows(code: str, columns: int) -> list[str]:
    """Rows of at most so many characters, which end between groups."""
    rows = [""]
    for group in re.findall(rf"[^- ]{{1,{columns - 1}}}[- ]?", code):
        if len(rows[-1] + group) > columns:
            rows.append("")
        rows[-1] += group
    return rows


def code_height(canvas: Canvas, code: str, width: float) -> float:
    size, rows = _fitted(canvas, code, width)
    return round(len(rows) * size * _SPACING) + 2 * _PADDING


def draw_code(canvas: Canvas, plate: Box, code: str) -> None:
    size, rows = _fitted(canvas, code, plate.w)
    canvas.panel(plate, NIGHT, radius=12)
    left = plate.cx - max(canvas.width_of(row, size, Face.CODE) for row in rows) / 2
    for index, row in enumerate(rows):
        y = plate.cy + (index - (len(rows) - 1) / 2) * size * _SPACING
        canvas.text(row, left, y, size, GOLD, face=Face.CODE)


def _fitted(canvas: Canvas, code: str, width: float) -> tuple[int, list[str]]:
    """The largest size at which it takes few rows, and those rows."""
    for size in _SIZES:
        columns = int((width - 2 * _PADDING) / canvas.width_of("0", size, Face.CODE))
        if len(rows := code_rows(code, columns)) <= _MOST_ROWS:
            break
    return size, rows
