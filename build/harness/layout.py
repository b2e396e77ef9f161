"""Finds text that is cut, misplaced or faint, in what the canvas says that it drew."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unittest.mock import patch

from game.ui.draw.box import Box, overlap
from game.ui.draw.canvas import Canvas
from game.ui.draw.contrast import contrast
from game.ui.draw.fonts import Face
from game.ui.draw.typesetting import Sheet, TextLine
from game.ui.screens.screen import Screen

_SLACK = 1.5
"""Pixels by which a line may cross an edge, since its box is a little larger than its letters."""


class Reading(NamedTuple):
    faults: list[str]
    lines: list[TextLine]
    """All that a player can see."""

    @property
    def least_contrast(self) -> float:
        """Of the text that is on a plate."""
        ratios = (contrast(one.colour, one.plate.colour) for one in self.lines if one.plate)
        return min(ratios, default=21)


def read_screen(screen: Screen) -> Reading:
    """Draws the screen."""
    canvas = screen.canvas
    sheets: list[Sheet] = []
    with patch.object(canvas, "sheets", sheets):
        screen.on_draw()
    return read_sheets(sheets, canvas)


def read_sheets(sheets: Sequence[Sheet], canvas: Canvas) -> Reading:
    window = Box(0, 0, *canvas.pixels)
    lines: list[TextLine] = []
    faults: list[str] = []
    for depth, sheet in enumerate(sheets):
        covers = [plate.box for later in sheets[depth + 1 :] for plate in later.plates]
        for line in sheet.lines:
            letters = _letters(line)
            scrolled_away = sheet.clip and not _inside(letters, sheet.clip)
            if not scrolled_away and not any(_inside(letters, cover) for cover in covers):
                if any(overlap(letters, cover) for cover in covers):
                    faults.append(f"{line.text!r} is partly covered")
                if any(_crosses(line, plate.box) for plate in sheet.plates):
                    faults.append(f"{line.text!r} crosses the edge of a panel or a bar")
                faults += [f"{line.text!r} {fault}" for fault in _faults_of(line, window)]
                faults += [
                    f"{line.text!r} overlaps {other.text!r}"
                    for other in lines
                    if other.text != line.text and overlap(letters, _letters(other))
                ]
                lines.append(line)
    return Reading(faults, lines)


def _faults_of(line: TextLine, window: Box) -> Iterator[str]:
    if line.is_cut:
        yield "is cut"
    if not _inside(_letters(line), window):
        yield "is off the window"
    elif line.plate and not _inside(_letters(line), line.plate.box):
        yield "is outside its panel"


def _letters(line: TextLine) -> Box:
    """As tall as its capitals, with half of what hangs below them. The display face has none."""
    box, height = line.box(), 0.7 if line.face is Face.DISPLAY else 0.8
    return Box(box.x, line.y - 0.35 * line.size, box.w, height * line.size).inset(_SLACK)


def _crosses(line: TextLine, plate: Box) -> bool:
    """A bare number may be on a picture, such as a medal, that hides the edge."""
    letters = _letters(line)
    return overlap(letters, plate) and not (_inside(letters, plate) or line.text.isdigit())


def _inside(box: Box, outer: Box) -> bool:
    return outer.has(box.x, box.y) and outer.has(box.right, box.bottom)
