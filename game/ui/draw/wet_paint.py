"""Two sides' paint, as the ground's shader draws it: wet shapes that run from cell to cell.

A texture holds how much of each side's paint is on each cell. Blended between cells it is a
height, and paint shows wherever that is above a level. A repeating grain is added to the height,
which makes the splashes and droplets. The same height a little towards the light gives the gloss.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from arcade.gl import Context, Program, Texture2D
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.sim.grid import Cell
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import scaled
from game.ui.theme import WHITE, Colour, mixed

_SPREAD_SECONDS = 0.4
LEAST_GAP = 45
"""Between the two paints' levels of grey."""
_LEAST_GREY = 94
_SECONDS_A_CELL, _LONGEST_WAIT = 0.045, 0.5
_FULL = 204
"""A painted cell's amount. New paint swells above it for a moment."""
_AMOUNTS = [bytes(_FULL * (owner == side) for owner in range(256)) for side in (1, 2)]
_PERIOD, _GRAIN_CELL, _LARGEST_GRAIN_CELL = 7, 48, 128
_TO_THE_LIGHT = 3
"""In pixels of the grain, up and to the left."""

PAINT_SHADER = f"""
uniform sampler2D amounts;
uniform sampler2D grain;
uniform vec3 first;
uniform vec3 second;
uniform float edge;

vec2 heights(vec2 at) {{
    vec2 corner = floor(at - 0.5), part = at - 0.5 - corner;
    part = part * part * (3.0 - 2.0 * part);
    return textureLod(amounts, (corner + part + 0.5) / cells, 0.0).rg * {255 / _FULL:.4f};
}}

// How far inside a shape of paint a point is, and which side's it is.
vec2 depth(vec2 height, float splash, float lean) {{
    float top = max(height.x, height.y), low = min(height.x, height.y);
    float lead = height.x - height.y + splash * lean * low;
    float seam = abs(lead) * 0.6 + 0.03 + max(0.0, 0.6 - low * 5.0);
    return vec2(min(min(top + splash - 0.51, top * 9.0 - 0.15), seam), lead);
}}

vec3 painted(vec3 ground, vec2 at) {{
    vec2 height = heights(at);
    vec4 bumps = textureLod(grain, at / {_PERIOD}.0, 0.0);
    // Where the paints meet, each in turn splashes over the other.
    float lean = clamp(abs(fract(dot(at, vec2(0.23, 0.31))) - 0.5) * 16.0 - 4.0, -1.0, 1.0);
    vec2 here = depth(height, bumps.r * 1.5 - 0.5, lean);
    vec2 lit = depth(heights(at - {_TO_THE_LIGHT / _GRAIN_CELL}), bumps.g * 1.5 - 0.5, lean);
    bool is_first = here.y > 0.0;
    vec3 paint = is_first ? first : second;
    float sheen = (is_first ? bumps.b : bumps.a) * 2.0 - 1.0;
    float inner = clamp(here.x * 5.0 - 0.6, 0.0, 1.0), sharp = side * 0.4;
    float slope = here.x - lit.x, rim = clamp((0.36 - here.x) * sharp, 0.0, 1.0);
    vec3 dark = paint * paint * 0.62;
    vec3 wet = mix(paint, vec3(1.0), max(sheen, 0.0) * inner);
    wet = mix(wet, dark, max(-sheen, 0.0) * inner + rim * clamp(-slope * 3.0, 0.0, 0.42));
    float gloss = clamp((0.085 - abs(here.x - 0.25)) * sharp, 0.0, 1.0);
    wet = mix(wet, vec3(1.0), gloss * clamp(slope * 11.0 - 1.0, 0.0, 0.85));
    wet = mix(dark * 0.6, wet, clamp((here.x - edge) * sharp + 0.5, 0.0, 1.0));
    ground *= 1.0 - 0.3 * clamp(lit.x * sharp, 0.0, 1.0);
    return mix(ground, wet, clamp(here.x * sharp, 0.0, 1.0));
}}
"""


class Coat(NamedTuple):
    """How one side's paint looks."""

    colour: Colour
    emblem: str
    """The picture that is pressed into each cell."""
    is_darker: bool
    """The darker paint has pale emblems, and the paler one dark outlines of them."""


class _Flow(NamedTuple):
    starts: float
    was: int
    """The cell's owner before."""


def grey_of(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


@lru_cache(maxsize=4)
def coats(colours: tuple[Colour, Colour], emblems: tuple[str, str]) -> tuple[Coat, Coat]:
    """Colours of about the same grey are moved apart, and none is as dark as a floor."""
    dark, pale = sorted(colours, key=grey_of)
    swapped = dark != colours[0]
    while grey_of(dark) < _LEAST_GREY:
        dark = mixed(dark, WHITE, 0.02)
    while grey_of(pale) - grey_of(dark) < LEAST_GAP:
        dark = dark if grey_of(dark) < _LEAST_GREY + 3 else mixed(dark, (0, 0, 0), 0.02)
        pale = mixed(pale, WHITE, 0.03)
    first, second = (pale, dark) if swapped else (dark, pale)
    return Coat(first, emblems[0], not swapped), Coat(second, emblems[1], swapped)


class WetPaint:
    """The paint on an arena. A change shows at once, unless it was announced to `spread`."""

    def __init__(self, width: int, owners: bytes | bytearray) -> None:
        self._width = width
        self._owners = bytes(owners)
        self.amounts = bytearray(2 * (len(owners) + width))
        """Of both sides on each cell, with an empty row below the map."""
        self._flows: dict[int, _Flow] = {}
        self.coats: Sequence[Coat] = ()
        self._texture: Texture2D | None = None
        self._grain: tuple[object, Texture2D] | None = None
        """The grain's texture, after the cell size, contrast and coats that it was made for."""
        self._settle()

    def spread(
        self, owners: bytes | bytearray, cells: Iterable[Cell], source: Cell, now: float
    ) -> None:
        """Let those of the cells that have changed hands fill, the nearest to `source` first."""
        for x, y in cells:
            index = y * self._width + x
            is_inside = 0 <= x < self._width and 0 <= index < len(owners)
            if is_inside and owners[index] != (was := self._owners[index]):
                flow = _Flow(
                    now + min(_LONGEST_WAIT, math.dist(source, (x, y)) * _SECONDS_A_CELL), was
                )
                self._flows[index] = max(flow, self._flows.get(index, flow))

    def stop(self) -> None:
        self._flows.clear()
        self._settle()

    def show(self, owners: bytes | bytearray, sides: Sequence[Coat], now: float) -> None:
        self.coats = sides
        if owners != self._owners:
            self._owners = bytes(owners)
            self._settle()
        for index, (starts, was) in list(self._flows.items()):
            done = min(1, (now - starts) / _SPREAD_SECONDS)
            # It eases out, and overshoots.
            share = 0 if done < 0 else 1 + 2.1 * (done - 1) ** 3 + 1.4 * (done - 1) ** 2
            for side in (1, 2):
                amount = share if side == self._owners[index] else (side == was) * (1 - share)
                self.amounts[2 * index + side - 1] = min(255, max(0, round(amount * _FULL)))
            if done == 1:
                del self._flows[index]

    def use(self, canvas: Canvas, program: Program, tile: int) -> None:
        """Give the ground's shader its textures and colours."""
        context, stride = canvas.window.ctx, 2 * self._width
        if self._texture is None:
            size = self._width, len(self.amounts) // stride
            self._texture = context.texture(size, components=2)
            self._texture.wrap_x = self._texture.wrap_y = context.CLAMP_TO_EDGE
        self._texture.write(bytes(self.amounts))
        grain = self._grain_for(context, min(tile, _LARGEST_GRAIN_CELL), bold=canvas.high_contrast)
        for name, coat in zip(("first", "second"), self.coats, strict=True):
            program[name] = [part / 255 for part in coat.colour]
        program["edge"] = 0.13 if canvas.high_contrast else 0.085
        program["amounts"], program["grain"] = 2, 3
        self._texture.use(2)
        grain.use(3)

    def _settle(self) -> None:
        for side, amounts in enumerate(_AMOUNTS):
            self.amounts[side : 2 * len(self._owners) : 2] = self._owners.translate(amounts)

    def _grain_for(self, context: Context, cell: int, *, bold: bool) -> Texture2D:
        key = cell, bold, self.coats
        if self._grain is None or self._grain[0] != key:
            size = (cell * _PERIOD,) * 2
            splashes = _splashes()
            bands = [
                band.resize(size, Image.Resampling.BILINEAR)
                for band in (splashes, ImageChops.offset(splashes, _TO_THE_LIGHT))
            ]
            bands += [_sheen(coat, cell, bold=bold) for coat in self.coats]
            self._grain = key, context.texture(size, data=Image.merge("RGBA", bands).tobytes())
        return self._grain[1]


def _repeating(blobs: Iterable[tuple[float, float, float, int]], level: int) -> Image.Image:
    """Discs, each a centre and a radius in cells and a level, with a margin of one cell."""
    image = Image.new("L", ((_PERIOD + 2) * _GRAIN_CELL,) * 2, level)
    pen = ImageDraw.Draw(image)
    for x, y, radius, fill in blobs:
        for dx, dy in product((1 - _PERIOD, 1, 1 + _PERIOD), repeat=2):
            pen.circle(((x + dx) * _GRAIN_CELL, (y + dy) * _GRAIN_CELL), radius * _GRAIN_CELL, fill)
    return image


def _blurred(image: Image.Image, cells: float) -> Image.Image:
    """Without the margin."""
    end = (_PERIOD + 1) * _GRAIN_CELL
    blurred = image.filter(ImageFilter.GaussianBlur(cells * _GRAIN_CELL))
    return blurred.crop((_GRAIN_CELL, _GRAIN_CELL, end, end))


@cache
def _splashes() -> Image.Image:
    """What is added to the height: waves, lobes on the cells' borders, and droplets beyond."""
    chance = Random(4)
    between = chance.uniform
    waves = [
        (between(0, _PERIOD), between(0, _PERIOD), between(0.16, 0.3), chance.choice((50, 120)))
        for _ in range(_PERIOD**2 * 7)
    ]
    drops = []
    for column, row, is_upright, way in product(range(_PERIOD), range(_PERIOD), (0, 1), (-1, 1)):
        for odds, out, radius, level in ((0.3, 0.04, 0.14, 75), (0.17, 0.24, 0.09, 175)):
            if chance.random() < odds:
                along, across = between(0.15, 0.85), way * out
                dx, dy = (across, along) if is_upright else (along, across)
                drops.append((column + dx, row + dy, radius * between(0.75, 1.2), level))
    return ImageChops.add(
        _blurred(_repeating(waves, 85), 0.13), _blurred(_repeating(drops, 0), 0.04)
    )


@cache
def _reflections() -> Image.Image:
    chance = Random(2)
    between = chance.uniform
    pools = [
        (between(0, _PERIOD), between(0, _PERIOD), between(0.2, 0.5), chance.choice((0, 255)))
        for _ in range(_PERIOD**2 * 3)
    ]
    swell = _blurred(_repeating(pools, 0), 0.2).point(lambda level: (level - 130) * 14)
    glint = ImageChops.subtract(swell, ImageChops.offset(swell, 2), scale=6)
    return ImageChops.add(swell.point(lambda level: 126 + level // 20), glint)


def _mark(coat: Coat, cell: int) -> Image.Image:
    """A dark emblem is only an outline, since a solid one looks like a hole."""
    if coat.is_darker:
        return scaled(coat.emblem, max(1, round(cell * 0.38))).getchannel("A")
    solid = ImageOps.expand(scaled(coat.emblem, 48).getchannel("A"), 1)
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(11)))
    return outline.resize((max(1, round(cell * 0.48)),) * 2, Image.Resampling.LANCZOS)


def _sheen(coat: Coat, cell: int, *, bold: bool) -> Image.Image:
    """Above the middle level it lightens the paint, and below it darkens."""
    image = _reflections().resize((cell * _PERIOD,) * 2, Image.Resampling.BILINEAR)
    emblem = _mark(coat, cell)
    strength, margin = 120 if bold else 62, (cell - emblem.width) // 2
    level = 128 + (strength if coat.is_darker else -strength)
    for column, row in product(range(_PERIOD), repeat=2):
        image.paste(level, (column * cell + margin, row * cell + margin), emblem)
    return image
