"""What screens draw on. They say all that is on it in every frame; layers work out what changed.

Lengths are in units that grow with the window: it is at least 960 by 640 of them, from the top
left. Everything is drawn in the display's own pixels, so it stays sharp at any density.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import Literal, cast

import arcade
from pyglet.math import Mat4

from game.ui.draw.box import Box
from game.ui.draw.contrast import readable, strong_line, strong_panel
from game.ui.draw.fonts import Face, caret_x, font, printable, width_of, wrapped
from game.ui.draw.layer import Layer, Stamp
from game.ui.draw.pictures import blank, forget_pictures, panel_slices, picture
from game.ui.draw.typesetting import LINE_SPACING as LINE_SPACING
from game.ui.draw.typesetting import (
    Plate,
    Sheet,
    TextLine,
    fitted_line,
    fitted_paragraph,
    kept_apart,
    plate_at,
    smallest_size,
)
from game.ui.language import translated
from game.ui.theme import CREAM, INK, PANEL, PLAYERS, WHITE, Colour

Align = Literal["left", "centre", "right"]

_LEAST_WIDTH, _LEAST_HEIGHT = 960, 640
_ATLAS_SIZE = 1024, 1024
_SHIFTS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_FULL_GROWTH_UP_TO = 16
"""Larger text grows by only as many units as text of this size."""
_LEAST_PLATE_ALPHA = 0.5
_SOLID_SHARE = 0.8
"""Of a picture's width and height. The rest is taken to be clear."""


class Canvas:
    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self._atlas = _new_atlas()
        self._layers: list[Layer]
        self._depth: int
        self._clip: Box | None = None
        self._start_layers()
        self.calm = False
        """Whether the player has asked that nothing shakes or flashes."""
        self.sign_scale = 1.0
        """How much larger the player has asked text and signs to be."""
        self.high_contrast = False
        self._most_text_scale = inf
        self.sheets: list[Sheet] | None = None
        """While this is a list, each layer's text is added to it as it is drawn."""
        self.measure()

    def release_pictures(self) -> None:
        """Let go of all pictures. One game's fit the atlas; both games' would make it grow."""
        for layer in self._layers:
            layer.delete()
        has_grown = self._atlas.size != _ATLAS_SIZE
        if has_grown:
            self._atlas.fbo.delete()  # type: ignore[no-untyped-call]
            self._atlas.texture.delete()  # type: ignore[no-untyped-call]
        # A texture leaves the atlas once nothing refers to it.
        forget_pictures()
        _panel.cache_clear()
        font.cache_clear()
        self._layers.clear()
        # Arcade frees an OpenGL object only after Python has collected its wrapper.
        gc.collect()
        self.window.ctx.gc()
        if has_grown:
            self._atlas = _new_atlas()
        else:
            # Freeing its 4 MB and taking them again for each match would fragment the heap.
            self._atlas.rebuild()
        self._start_layers()

    def _start_layers(self) -> None:
        self._layers, self._depth = [Layer(self._atlas)], 0
        self._earlier_plates: list[Plate] = []
        self._start_sheet()

    def _start_sheet(self) -> None:
        self._lines: list[TextLine] = []
        self._plates: list[Plate] = []
        self._icons: list[Box] = []

    def measure(self) -> None:
        """Take the window's present size."""
        width, height = self.window.get_framebuffer_size()
        self.pixels = width, height = max(1, width), max(1, height)
        self.scale = max(0.25, min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT))
        """Pixels to a unit."""
        self.box = Box(0, 0, width / self.scale, height / self.scale)
        self._projection = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)

    def begin(self) -> None:
        if self.window.get_framebuffer_size() != self.pixels:
            self.measure()
        # Arcade puts its own back whenever the window's size or view changes.
        if self.window.projection != self._projection:
            self.window.projection = self._projection
        # A frame that ended in a fault may have left its last layer half filled.
        self._layers[self._depth].discard()
        self._depth, self._earlier_plates = 0, []
        self._start_sheet()

    def flush(self) -> None:
        """Draw all so far, so that what follows covers it, text included."""
        layer, lines = self._layers[self._depth], self._lines
        if lines and self.sign_scale > 1:
            obstacles = *self._icons, *(plate.box for plate in self._plates)
            lines = kept_apart(tuple(lines), obstacles)
        lines = list(map(self._in_high_contrast if self.high_contrast else readable, lines))
        for line in lines:
            layer.write(line, self.pixels[1])
        if self.sheets is not None:
            self.sheets.append(Sheet(lines, self._plates, self._clip and self._scaled(self._clip)))
        self._earlier_plates += self._plates
        self._start_sheet()
        layer.draw()
        self._depth += 1
        if self._depth == len(self._layers):
            self._layers.append(Layer(self._atlas))

    @property
    def visible(self) -> Box:
        """The part that is being drawn on: a pane, or else all of it."""
        return self._clip or self.box

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Whatever is drawn meanwhile shows only inside this box."""
        self.flush()
        target = self.window.ctx.active_framebuffer
        self._clip, target.scissor = box, self._scissor(box)
        try:
            yield
            self.flush()
        finally:
            self._clip = target.scissor = None

    def clear(self, colour: Colour) -> None:
        """Cover what is visible, at once. The window's own `clear` ignores the clip."""
        target = self.window.ctx.active_framebuffer
        target.clear(color=colour, viewport=self._scissor(self.visible))
        # Arcade's way of putting the scissor back multiplies it by the pixel ratio again.
        target.scissor = self._scissor(self._clip) if self._clip else None

    def _scissor(self, box: Box) -> tuple[int, int, int, int]:
        """A box in the units that the framebuffer being drawn on takes."""
        left, top, right, bottom = _in_pixels(box, self.scale, self.pixels[1])
        pixels = left, bottom, max(0, right - left), max(0, top - bottom)
        if not self.window.ctx.active_framebuffer.is_default:
            return pixels
        # Arcade multiplies by the pixel ratio and rounds down, so each gets half a pixel more.
        ratio = self.window.get_pixel_ratio()
        return cast("tuple[int, int, int, int]", tuple((n + 0.5) / ratio for n in pixels))

    def _is_clipped_away(self, x: float, y: float, reach: float) -> bool:
        """Whether nothing within reach of a point would show, so that it need not be drawn."""
        clip = self._clip
        return clip is not None and not (
            -reach < x - clip.x < clip.w + reach and -reach < y - clip.y < clip.h + reach
        )

    def from_window(self, x: float, y: float) -> tuple[float, float]:
        """Where the mouse is, in units."""
        width, height = self.window.get_size()
        return x / max(1, width) * self.box.w, (1 - y / max(1, height)) * self.box.h

    def image(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        *,
        tint: Colour | None = None,
        colour: Colour = WHITE,
        alpha: float = 1,
        angle: float = 0,
        stretch: tuple[float, float] = (1, 1),
    ) -> None:
        """A picture `size` wide around a point. `tint` dyes its clothes, `colour` all of it."""
        if self._clip and self._is_clipped_away(x, y, size * max(1, *map(abs, stretch))):
            return
        scale = self.scale
        width = size * scale
        texture = picture(name, width, tint)
        # Text makes room for icons, but not for what fades or tumbles past it.
        if self.sign_scale > 1 and alpha >= 1 and angle % 90 == 0:
            solid = width * _SOLID_SHARE
            height = solid * texture.height / texture.width
            self._icons.append(Box.around(x * scale, y * scale, solid, height))
        self._layers[self._depth].stamps.append(
            (
                texture,
                (x * scale, self.pixels[1] - y * scale),
                (width * stretch[0], width * stretch[1] * texture.height / texture.width),
                angle,
                (*colour, _opacity(alpha)),
            )
        )

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        left, top, right, bottom = _in_pixels(box, self.scale, self.pixels[1])
        centre, size = ((left + right) / 2, (top + bottom) / 2), (right - left, top - bottom)
        self._layers[self._depth].stamps.append(
            (blank(), centre, size, 0, (*colour, _opacity(alpha)))
        )
        if alpha >= _LEAST_PLATE_ALPHA:
            self._plates.append(Plate(self._scaled(box), colour, alpha))

    def frame(self, box: Box, line: float, colour: Colour) -> None:
        """An outline of this width, inside the box."""
        for side in (
            box._replace(h=line),
            box._replace(w=line),
            box._replace(y=box.bottom - line, h=line),
            box._replace(x=box.right - line, w=line),
        ):
            self.fill(side, colour)

    def panel(
        self,
        box: Box,
        fill: Colour = PANEL,
        *,
        edge: Colour = INK,
        radius: float = 14,
        alpha: float = 1,
    ) -> None:
        if self._is_clipped_away(box.cx, box.cy, max(box.w, box.h)):
            return
        if alpha >= _LEAST_PLATE_ALPHA:
            if self.high_contrast:
                (strong, edge), alpha = strong_panel(fill, edge), 1
                fill = fill if fill in PLAYERS else strong
            self._plates.append(Plate(self._scaled(box), fill, alpha))
        self._layers[self._depth].stamps += _panel(
            box, fill, edge, radius, _opacity(alpha), self.scale, self.pixels[1]
        )

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        """A gauge that fills from the left."""
        self.fill(box, INK, 0.9)
        inner = box.inset(min(2, box.h / 4))
        self.fill(inner._replace(w=inner.w * min(1, max(0, share))), colour)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 16,
        colour: Colour = CREAM,
        *,
        face: Face = Face.BODY,
        align: Align = "left",
        room: float = 4000,
        shadow: bool = False,
    ) -> float:
        """One line with its middle at `y`. Returns its width.

        It grows with the text size, as far as the `room`, the panel under it and its neighbours
        allow. If it is too long it shrinks, and only then is it cut short.
        """
        scale, shift, text = self.scale, _SHIFTS[align], printable(translated(text))
        height = self._height(size)
        usual = min(height, round(size * scale))
        plate = plate_at(self._plates, x * scale, y * scale, shift, usual)
        line = TextLine(
            text, face, x * scale, y * scale, shift, height, usual, colour, shadow, plate
        )
        line = fitted_line(line, room * scale, self._scaled(self.visible), scale)
        width = width_of(line.text, face, line.size) / scale
        if line.text.strip() and line.size and not self._is_clipped_away(x, y, width + size):
            self._lines.append(line)
        return width

    def _in_high_contrast(self, line: TextLine) -> TextLine:
        beneath = plate_at(self._earlier_plates, line.x, line.y, line.shift, line.size)
        strong = strong_line(line, beneath)
        if (plate := strong.plate) and plate is not line.plate:
            scale, colour = self.scale, plate.colour
            box = Box(*(length / scale for length in plate.box))
            self._layers[self._depth].stamps += _panel(
                box, colour, colour, 10, 255, scale, self.pixels[1]
            )
        return strong

    def _scaled(self, box: Box) -> Box:
        scale = self.scale
        return Box(box.x * scale, box.y * scale, box.w * scale, box.h * scale)

    def grown(self, size: float) -> float:
        """The size that text has at the player's text size, where there is room."""
        growth = min(self.sign_scale, self._most_text_scale) - 1
        return size + growth * min(size, _FULL_GROWTH_UP_TO)

    def _height(self, size: float) -> int:
        return round(self.grown(size) * self.scale)

    @contextmanager
    def text_scale(self, most: float) -> Iterator[None]:
        """Meanwhile, text is drawn and measured as if the text size were no more than this."""
        before, self._most_text_scale = self._most_text_scale, min(most, self._most_text_scale)
        try:
            yield
        finally:
            self._most_text_scale = before

    def largest_text(
        self, fits: Callable[[], bool], least: float = 1
    ) -> AbstractContextManager[None]:
        """`text_scale` at the largest size for which a layout `fits`, or else at `least`."""
        for percent in range(round(self.sign_scale * 100), round(least * 100), -5):
            with self.text_scale(percent / 100):
                is_found = fits()
            if is_found:
                return self.text_scale(percent / 100)
        return self.text_scale(least)

    def heading(
        self, text: str, x: float, y: float, size: float = 30, colour: Colour = CREAM
    ) -> None:
        self.text(text, x, y, size, colour, face=Face.DISPLAY, align="centre", shadow=True)

    def width_of(self, text: str, size: float = 16, face: Face = Face.BODY) -> float:
        return width_of(translated(text), face, self._height(size)) / self.scale

    def caret_x(self, text: str, index: int, size: float = 16, face: Face = Face.BODY) -> float:
        """How far from the text's left end a caret before this character stands."""
        return caret_x(text, index, face, self._height(size)) / self.scale

    def lines_of(
        self, text: str, room: float, size: float = 16, face: Face = Face.BODY
    ) -> list[str]:
        return wrapped(translated(text), face, self._height(size), room * self.scale)

    def height_of(self, text: str, room: float, size: float = 16, face: Face = Face.BODY) -> float:
        """Of a paragraph this wide, at the player's text size."""
        return len(self.lines_of(text, room, size, face)) * self.grown(size) * LINE_SPACING

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: Colour = CREAM,
        *,
        face: Face = Face.BODY,
        align: Align = "left",
    ) -> float:
        """Wrapped text, at the largest size at which the box holds it. Returns where it ends."""
        scale, shift, text = self.scale, _SHIFTS[align], translated(text)
        sizes = self.grown(size), min(size, smallest_size(text))
        shown, lines, is_cut = fitted_paragraph(text, face, box, *sizes, scale)
        height, spacing = round(shown * scale), shown * LINE_SPACING
        for row, words in enumerate(lines):
            x, y = box.x + box.w * shift, box.y + (row + 0.5) * spacing
            if words.strip() and not self._is_clipped_away(x, y, box.w + shown):
                place = x * scale, y * scale, shift, height
                plate = plate_at(self._plates, *place)
                line = TextLine(words, face, *place, round(size * scale), colour, False, plate)
                self._lines.append(
                    line._replace(is_cut=is_cut and row == len(lines) - 1, gives_way=False)
                )
        return box.y + len(lines) * spacing


def _new_atlas() -> arcade.DefaultTextureAtlas:
    return arcade.DefaultTextureAtlas(_ATLAS_SIZE, capacity=1)


def _opacity(alpha: float) -> int:
    return 255 if alpha >= 1 else max(0, int(alpha * 255))


def _in_pixels(box: Box, scale: float, height: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, from the bottom left."""
    x, y, w, h = box
    return (
        round(x * scale),
        height - round(y * scale),
        round((x + w) * scale),
        height - round((y + h) * scale),
    )


@lru_cache(maxsize=300)
def _panel(
    box: Box, fill: Colour, edge: Colour, radius: float, opacity: int, scale: float, height: int
) -> list[Stamp]:
    left, top, right, bottom = _in_pixels(box, scale, height)
    corner = max(2, min(round(radius * scale), (right - left) // 2, (top - bottom) // 2))
    line = max(1, min(round(2.5 * scale), corner // 3))
    slices = iter(panel_slices(fill, edge, corner, line))
    xs, ys = (
        (left, left + corner, right - corner, right),
        (top, top - corner, bottom + corner, bottom),
    )
    return [
        (next(slices), ((x0 + x1) / 2, (y0 + y1) / 2), (x1 - x0, y0 - y1), 0, (*WHITE, opacity))
        for y0, y1 in pairwise(ys)
        for x0, x1 in pairwise(xs)
    ]
