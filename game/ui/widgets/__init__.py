"""What menus are made of."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from game.sim.grid import OFFSETS, Direction
from game.ui.draw.box import Box
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.fonts import Face
from game.ui.draw.line_breaks import can_wrap
from game.ui.draw.typesetting import SMALLEST_TEXT, smallest_size
from game.ui.language import translated
from game.ui.theme import CREAM, DANGER, FAINT, GOLD, INK, MUTED, RAISED, WHITE, Colour
from game.ui.widgets.text_edit import Motion, Selection, boundaries, one_line

FOOTER_HEIGHT = 34
Callback = Callable[[], object]
_SELECTED = (110, 140, 255)


def _label_sizes(
    canvas: Canvas, text: str, box: Box, size: float, face: Face
) -> tuple[float, float]:
    """The largest at which it fits on one line, and at which the box holds two."""
    on_one = canvas.grown(size) * min(1, box.w / max(1, canvas.width_of(text, size, face)))
    return on_one, min(canvas.grown(size), box.h / 2.2)


def draw_label(
    canvas: Canvas,
    text: str,
    box: Box,
    size: float,
    colour: Colour,
    face: Face = Face.BODY,
    *,
    align: Align = "centre",
    margin: float = 0,
) -> None:
    """Text in the middle of a box's height: on one line, or on two if it is then larger."""
    room = box.w - 2 * margin
    x = {"left": box.x + margin, "centre": box.cx, "right": box.right - margin}[align]
    on_one, on_two = _label_sizes(canvas, text, box._replace(w=room), size, face)
    least = smallest_size(translated(text))
    if on_one >= max(on_two * 0.9, least) - 0.1 or on_two < least - 0.1:
        canvas.text(
            text,
            x,
            box.cy - 1,
            min(size, max(on_one, least)),
            colour,
            face=face,
            align=align,
            room=room,
        )
        return
    with canvas.text_scale(1):
        while len(lines := canvas.lines_of(text, room, on_two, face)) > 2 and on_two > least:
            on_two -= 1
        if not can_wrap(translated(text)) or len(lines) < 2:
            lines = [text]
        lines = [lines[0], " ".join(lines[1:])] if len(lines) > 2 else lines
        for row, line in enumerate(lines):
            y = box.cy - 1 + (row - (len(lines) - 1) / 2) * on_two * 1.1
            canvas.text(line, x, y, on_two, colour, face=face, align=align, room=room)


def draw_marked_panel(canvas: Canvas, box: Box, fill: Colour, edge: Colour, radius: float) -> None:
    """One that stands out by its edge, or in High contrast by a thick ring."""
    if canvas.high_contrast:
        draw_focus_ring(canvas, box.inset(2))
        canvas.panel(box.inset(2), fill, edge=edge, radius=radius)
    else:
        canvas.panel(box, fill, edge=edge, radius=radius)


def draw_focus_ring(canvas: Canvas, box: Box) -> None:
    """In High contrast, where every panel has a pale outline. It goes under the panel."""
    if canvas.high_contrast:
        canvas.panel(box.inset(-5), WHITE, edge=WHITE, radius=14)


@dataclass
class Button:
    box: Box
    label: str
    callback: Callback
    id: str = field(default="", kw_only=True)
    """What code and tests know it by. The rows of a list may share one."""
    row_size: float | None = field(default=None, init=False, compare=False)
    """The size of label that it shares with its neighbours. `rows.share_sizes` sets it."""
    face: ClassVar[Face] = Face.DISPLAY

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour = self.draw_plate(canvas, focused=focused)
        size = self.row_size or self.label_size(canvas)
        with canvas.text_scale(1):
            draw_label(canvas, self.label, self.box.inset(4), size, colour, self.face, margin=5)

    def label_size(self, canvas: Canvas) -> float:
        """The largest that fits, up to the player's text size."""
        size = 16 if self.face is Face.BODY else 36 if self.box.h > 80 else 21
        room = self.box.inset(4)._replace(w=self.box.w - 18)
        on_one, on_two = _label_sizes(canvas, self.label, room, size, self.face)
        label = translated(self.label)
        may_wrap = can_wrap(label) and on_one < on_two * 0.9
        return max(
            smallest_size(label), on_two if may_wrap else min(on_one, max(size, room.h * 0.85))
        )

    def push(self, x: float | None = None) -> None:
        """Use it by a key, or by a click at `x`."""
        self.callback()

    def nudge(self, direction: Direction) -> bool:
        """Handle a direction key. Returns False to let the key move the focus."""
        return False

    def draw_plate(self, canvas: Canvas, *, focused: bool) -> Colour:
        """Returns the colour to write on it in."""
        if focused:
            draw_focus_ring(canvas, self.box)
        canvas.panel(
            self.box.inset(-2) if focused else self.box, GOLD if focused else RAISED, radius=11
        )
        return INK if focused else CREAM


class Dial(Button):
    """A value that left and right turn."""

    _SHARE = 0.52
    """How much of the width the value and its arrows take."""

    def __init__(
        self,
        box: Box,
        label: str,
        turn: Callable[[int], object],
        value: str,
        *,
        id: str = "",  # noqa: A002
    ) -> None:
        super().__init__(box, label, lambda: turn(1), id=id)
        self._turn, self._value = turn, value

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        left = box.right - box.w * self._SHARE
        label = Box(box.x + 14, box.y + 4, left - box.x - 10, box.h - 8)
        draw_label(canvas, self.label, label, 16, INK if focused else MUTED, align="left")
        value = label._replace(x=left + 29, w=box.right - left - 58)
        draw_label(canvas, self._value, value, 16, colour)
        self.draw_arrows(canvas, focused=focused)

    def draw_arrows(self, canvas: Canvas, *, focused: bool) -> None:
        box, tint = self.box, CREAM if focused else MUTED
        for x, angle in ((box.right - box.w * self._SHARE + 18, 180), (box.right - 18, 0)):
            canvas.image("facing", x, box.cy - 1, 20, tint=tint, angle=angle)

    def push(self, x: float | None = None) -> None:
        middle = self.box.right - self.box.w * self._SHARE / 2
        if x is None or x > self.box.right - self.box.w * self._SHARE:
            self._turn(-1 if x is not None and x < middle else 1)

    def nudge(self, direction: Direction) -> bool:
        if by := OFFSETS[direction][0]:
            self._turn(by)
        return bool(by)


@dataclass
class Field(Button):
    """A line of text to type. Enter runs its callback."""

    text: str
    change: Callable[[str], object]
    placeholder: str = ""
    limit: int = 64
    masked_from: int | None = None
    """From this index on, the text shows as stars."""

    def __post_init__(self) -> None:
        self.selection = Selection(len(self.text), len(self.text))
        """A field is made anew in every frame, so `FieldInput` replaces this with its own."""

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        box, line, selection = self.box, self._line(canvas), self.selection
        canvas.panel(box, INK, edge=GOLD if focused else RAISED, radius=11)
        canvas.text(self.label, box.x + 16, box.cy, 16, MUTED)
        shown = self._shown(canvas)

        def x_of(index: int) -> float:
            index = max(0, min(index - selection.first_shown, len(shown)))
            return line.x + canvas.caret_x(shown, index)

        if focused:
            left, right = sorted((x_of(selection.anchor), x_of(selection.caret)))
            height = canvas.grown(16) + 8
            # Not a solid fill, which the text would take for a plate to keep inside.
            canvas.fill(Box(left, box.cy - height / 2, right - left, height), _SELECTED, 0.49)
            if selection.anchor == selection.caret:
                canvas.fill(Box(left - 1, box.cy - height / 2 + 2, 2, height - 4), GOLD)
        size = canvas.grown(16)
        with canvas.text_scale(1):
            # The caret was placed for this size, so the text must not give way.
            canvas.text(shown, line.x, box.cy, size)
        if not self.text:
            canvas.text(self.placeholder, line.x + 4, box.cy, 16, FAINT, room=line.w + 4)

    def push(self, x: float | None = None) -> None:
        if x is None:
            self.callback()

    def write(self, text: str) -> None:
        if text := one_line(text):
            self._change(self.selection.replace(self.text, text, self.limit))

    def delete(self, motion: Motion = "left") -> None:
        self._change(self.selection.delete(self.text, motion))

    def index_at(self, canvas: Canvas, x: float) -> int:
        """Where a click at `x` puts the caret. Beyond an end it goes one further, to scroll."""
        line, shown, first = self._line(canvas), self._shown(canvas), self.selection.first_shown
        nearest = min(boundaries(shown), key=lambda at: abs(line.x + canvas.caret_x(shown, at) - x))
        return max(0, min(first + nearest + (x > line.right) - (x < line.x), len(self.text)))

    def _change(self, text: str) -> None:
        if text != self.text:
            self.change(text)

    def _line(self, canvas: Canvas) -> Box:
        """Where the text goes."""
        left = 28 + canvas.width_of(self.label)
        return self.box._replace(x=self.box.x + left, w=self.box.w - left - 16)

    def _shown(self, canvas: Canvas) -> str:
        """The part of the text that fits, scrolled no further than to keep the caret in it."""
        room, text, caret = self._line(canvas).w, self.text, self.selection.caret
        text = text[: self.masked_from].ljust(len(text), "*")
        first = min(self.selection.first_shown, caret)
        while first and canvas.width_of(text[first - 1 :]) <= room:
            first -= 1
        while first < caret and canvas.width_of(text[first:caret]) > room:
            first += 1
        end = caret
        while end < len(text) and canvas.width_of(text[first : end + 1]) <= room:
            end += 1
        self.selection.first_shown = first
        return text[first:end]


def next_towards(boxes: Sequence[Box], start: int, direction: Direction) -> int:
    """The box that a direction leads to from another, round the screen's edge if need be."""
    dx, dy = OFFSETS[direction]
    here = boxes[start]

    def cost(index: int) -> tuple[bool, bool, float]:
        box = boxes[index]
        along = (box.cx - here.cx) * dx + (box.cy - here.cy) * dy
        across = abs((box.cx - here.cx) * dy + (box.cy - here.cy) * dx)
        in_line = across < ((box.w + here.w) if dy else (box.h + here.h)) / 2
        return (
            abs(along) < 1,
            not (in_line or dy),
            (along < 0) * 1e6 + along + (not in_line) * 300 + across / 20,
        )

    best = min(range(len(boxes)), key=cost)
    return start if any(cost(best)[:2]) else best


class Hint(NamedTuple):
    """A key and what it does, for the footer. With a callback it can be clicked."""

    keys: str
    """A `MenuKey`, or a caption."""
    does: str
    callback: Callback | None = None
    colour: Colour = CREAM


def draw_key(
    canvas: Canvas, keys: str, x: float, y: float, colour: Colour = CREAM, room: float = 4000
) -> float:
    """A key cap that starts at `x`. Returns its width."""
    width = min(room, cap_width(canvas, keys))
    height = 24 + (canvas.grown(13) - 13) * 0.7
    canvas.panel(Box(x, y - height / 2, width, height), colour, radius=6)
    canvas.text(keys, x + width / 2, y - 1, 13, INK, align="centre", room=room - 10)
    return width


def footer_boxes(canvas: Canvas, hints: Sequence[Hint]) -> list[Box]:
    with _footer_text(canvas, hints):
        caps = [cap_width(canvas, hint.keys) + 6 for hint in hints]
        words = [canvas.width_of(hint.does, 13) for hint in hints]
    squeeze = min(1, (canvas.box.w - sum(caps) - 4 * (len(hints) + 1)) / max(1, sum(words)))
    widths = [cap + word * squeeze for cap, word in zip(caps, words, strict=True)]
    gap = min(22, (canvas.box.w - sum(widths)) / (len(hints) + 1))
    x = canvas.box.cx - (sum(widths) + gap * (len(hints) - 1)) / 2
    boxes = []
    for width in widths:
        boxes.append(Box(x, canvas.box.h - FOOTER_HEIGHT, width, FOOTER_HEIGHT))
        x += width + gap
    return boxes


def draw_footer(canvas: Canvas, hints: Sequence[Hint]) -> None:
    canvas.fill(Box(0, canvas.box.h - FOOTER_HEIGHT, canvas.box.w, FOOTER_HEIGHT), INK)
    with _footer_text(canvas, hints):
        for hint, box in zip(hints, footer_boxes(canvas, hints), strict=True):
            width = draw_key(canvas, hint.keys, box.x, box.cy, hint.colour) + 6
            words = Box(box.x + width, box.y + 4, box.w - width, box.h - 6)
            draw_label(canvas, hint.does, words, 13, MUTED, align="left")


def _footer_text(canvas: Canvas, hints: Sequence[Hint]) -> AbstractContextManager[None]:
    def fits() -> bool:
        widths = (cap_width(canvas, one.keys) + canvas.width_of(one.does, 13) for one in hints)
        return sum(widths) + 16 * len(hints) + 10 <= canvas.box.w

    return canvas.largest_text(fits, SMALLEST_TEXT / 13)


def draw_banner(canvas: Canvas, text: str) -> None:
    box = Box.around(canvas.box.cx, 140, min(canvas.box.w - 16, canvas.width_of(text, 24) + 96), 54)
    canvas.panel(box, INK, edge=DANGER)
    canvas.image("offline", box.x + 36, box.cy - 1, 34)
    canvas.text(text, box.x + 66, box.cy - 1, 24, room=box.w - 80)
    canvas.flush()


def cap_width(canvas: Canvas, keys: str) -> float:
    return max(24, canvas.width_of(keys, 13) + 16)
