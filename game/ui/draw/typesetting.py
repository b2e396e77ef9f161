"""How large each line of text comes out, given what is around it. Lengths here are pixels."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.ui.draw.box import Box, overlap
from game.ui.draw.fonts import Face, fitted, printable, width_of, wrapped
from game.ui.draw.scripts import has_chinese
from game.ui.theme import Colour

LINE_SPACING = 1.35
SMALLEST_TEXT = 11
"""In the canvas's units. Text that is too long shrinks to this before it is cut."""
_SMALLEST_CHINESE = 13
_MARGIN = 4
"""In the canvas's units, between text and the side of its plate."""
ASCENT, DESCENT = 0.42, 0.56
"""How far letters reach above and below a line's middle, as shares of its size."""
_AROUND_WORDS = '.,:;!?¡¿()"„“”«»…-'
_GAP = 0.28
_SHARES = (1, 0.8, 0.6, 0.4, 0.2, 0)


class Plate(NamedTuple):
    """A panel or a filled box, which text may be written on."""

    box: Box
    colour: Colour
    alpha: float


class TextLine(NamedTuple):
    text: str
    face: Face
    x: float
    y: float
    shift: float
    """The share of its width that is left of `x`."""
    size: int
    usual: int
    """Its size at a text size of 100%."""
    colour: Colour
    shadow: bool
    plate: Plate | None
    is_cut: bool = False
    gives_way: bool = True
    """Whether it shrinks towards its usual size to keep clear of its neighbours."""

    def box(self, share: float = 1) -> Box:
        """What it covers, with this share of its growth."""
        size = self.size_at(share)
        width = width_of(self.text, self.face, self.size) * size / self.size
        return Box(
            self.x - width * self.shift, self.y - ASCENT * size, width, (ASCENT + DESCENT) * size
        )

    def size_at(self, share: float) -> int:
        growth = max(0, self.size - self.usual) if self.gives_way else 0
        return self.size - round(growth * (1 - share))


class Sheet(NamedTuple):
    """The text of one layer, and the plates that were drawn with it."""

    lines: Sequence[TextLine]
    plates: Sequence[Plate]
    clip: Box | None


def smallest_size(text: str) -> int:
    """What this text may shrink to, in the canvas's units."""
    return _SMALLEST_CHINESE if has_chinese(text) else SMALLEST_TEXT


@lru_cache(maxsize=1000)
def largest_size(text: str, face: Face, size: int, least: int, room: float) -> int:
    """The largest size up to `size` at which the text fits the room, or else `least`."""
    while size > least and (width := width_of(text, face, size)) > room:
        size = max(least, min(size - 1, int(size * room / width + 0.5)))
    return size


def _room_in(box: Box, x: float, y: float, shift: float, margin: float) -> tuple[float, int]:
    """The greatest width and size of a line at this point that stays inside the box."""
    sides = (x - box.x - margin, shift), (box.right - margin - x, 1 - shift)
    size = min((y - box.y - margin / 3) / ASCENT, (box.bottom - y - margin / 3) / DESCENT)
    return min(space / share for space, share in sides if share), int(size)


def plate_at(plates: Sequence[Plate], x: float, y: float, shift: float, size: int) -> Plate | None:
    """The topmost that a line starts on, and that is as tall as its capitals."""
    x, above, below = x + 1 - 2 * shift, y - size / 3, y + size / 3
    for plate in reversed(plates):
        left, top, width, height = plate.box
        if top <= above and below <= top + height and left <= x < left + width and width > size / 2:
            return plate
    return None


@lru_cache(maxsize=300)
def fitted_line(line: TextLine, room: float, visible: Box, scale: float) -> TextLine:
    """At the largest size that the room and its plate hold. `scale` is pixels to a unit."""
    text, face, size, margin = line.text, line.face, line.size, _MARGIN * scale
    least, place = min(line.usual, round(smallest_size(text) * scale)), (line.x, line.y, line.shift)
    for box in (visible, line.plate.box) if line.plate else (visible,):
        wide, tall = _room_in(box, *place, margin)
        size = largest_size(text, face, max(line.usual, min(size, tall)), line.usual, wide)
    if line.plate:
        wide = _room_in(line.plate.box, *place, 0)[0]
        # A line that is far wider than the plate is only passing over it.
        if wide < width_of(text, face, size) <= wide * 2:
            size = largest_size(text, face, size, least, wide - margin)
    # A room that was worked out from this text's width may have been rounded down.
    room += scale / 2
    size = largest_size(text, face, size, least, room)
    shown = fitted(text, face, size, room)
    return line._replace(text=shown, size=size, is_cut=shown != text)


@lru_cache(maxsize=100)
def fitted_paragraph(
    text: str, face: Face, box: Box, size: float, least: float, scale: float
) -> tuple[float, list[str], bool]:
    """The largest size at which a box holds the text, its lines, and whether some are left out.

    The box and the sizes are in the canvas's units.
    """
    size = _size_for_whole_words(text, face, box.w, size, least, scale)
    while True:
        lines = wrapped(text, face, round(size * scale), box.w * scale)
        rows = max(0, int(box.h / (size * LINE_SPACING) + 0.01))
        if len(lines) <= rows or size <= least:
            break
        size = max(least, ceil(size) - 1)
    shown, is_cut = list(map(printable, lines[:rows])), len(lines) > rows
    if shown and is_cut:
        shown[-1] = fitted(f"{shown[-1]}...", face, round(size * scale), box.w * scale)
    return size, shown, is_cut


def _size_for_whole_words(
    text: str, face: Face, room: float, size: float, least: float, scale: float
) -> float:
    """Smaller, if that keeps a long word on one line. Codes and paths may be split."""
    for word in re.findall(r"[^ \n-]+-?", text[:4000]):
        if len(word) * size > room and word.strip(_AROUND_WORDS).isalpha():
            if has_chinese(word) or width_of(word, face, round(least * scale)) > room * scale:
                continue
            while size > least and width_of(word, face, round(size * scale)) > room * scale:
                size = max(least, ceil(size) - 1)
    return size


@lru_cache(maxsize=16)
def kept_apart(lines: tuple[TextLine, ...], obstacles: tuple[Box, ...]) -> list[TextLine]:
    """The lines, each with as much of its growth as keeps it off the others and the obstacles.

    An obstacle that a line touches at its usual size too is taken for its background.
    """
    shares, boxes = [1.0] * len(lines), [_spaced(line, 1) for line in lines]
    for index, (line, box) in enumerate(zip(lines, boxes, strict=True)):
        usual = line.box(0)
        for other in _near(box, obstacles):
            if not overlap(usual, obstacles[other]):
                clear = (s for s in _SHARES if not overlap(_spaced(line, s), obstacles[other]))
                shares[index] = min(shares[index], next(clear, 0))
        for other in _near(box, boxes[:index]):
            share = _share_apart(line, lines[other])
            for one in (index, other):
                shares[one] = min(shares[one], share)
    return [line._replace(size=line.size_at(s)) for line, s in zip(lines, shares, strict=True)]


def _near(box: Box, others: Sequence[Box]) -> list[int]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return [
        index
        for index, (x, y, w, h) in enumerate(others)
        if y < bottom and top < y + h and x < right and left < x + w
    ]


def _share_apart(one: TextLine, other: TextLine) -> float:
    if one.text == other.text and overlap(one.box(0), other.box(0)):
        # An outline, made of copies.
        return 1
    return next((s for s in _SHARES if not overlap(_spaced(one, s), _spaced(other, s))), 0)


def _spaced(line: TextLine, share: float) -> Box:
    """With half the least gap between two lines at each end."""
    x, y, w, h = line.box(share)
    return Box(x - _GAP * h / 2, y, w + _GAP * h, h)
