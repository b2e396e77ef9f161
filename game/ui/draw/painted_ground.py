"""Ground with wet paint on it.

The paint's shader is too slow to run on every pixel of every frame without a graphics card. So
the cells in view are kept in a texture, and only those that change or come into view are drawn
again. The texture wraps around, so that a moving camera copies nothing.
"""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from arcade.gl import Context, Geometry, Program
from arcade.gl.geometry import quad_2d_fs
from PIL import Image

from game.sim.arena import Arena
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import RECTANGLE_SHADER, Ground, Placing, Scenery, Tile, tile_program
from game.ui.draw.wet_paint import PAINT_SHADER, WetPaint

_MOST_PANES = 4
_NEAR = 2
"""In cells. A view that is no further from a patch takes it over."""
_SIZE_STEP = 8
_MOST_REPAIRS = 24
_COPY_SHADER = """#version 330
uniform sampler2D kept;
uniform vec2 origin;
uniform vec2 span;
out vec4 colour;
void main() { colour = textureLod(kept, (gl_FragCoord.xy - origin) / span, 0.0); }
"""

Area = tuple[range, range]
"""Columns and rows."""


class _Patch:
    """What one pane shows. A cell is kept at its column and row modulo the size."""

    def __init__(self, context: Context, size: tuple[int, int], tile: int) -> None:
        self.size = size
        self.texture = context.texture((size[0] * tile, size[1] * tile))
        self.target = context.framebuffer(color_attachments=[self.texture])
        self.area: Area = range(0), range(0)
        self.amounts = b""
        """The paint that it shows."""
        self.idle = 0
        """How many draws have not used it."""

    def suits(self, area: Area) -> bool:
        return all(
            len(wanted) <= size and abs(wanted.start - held.start) <= _NEAR
            for wanted, held, size in zip(area, self.area, self.size, strict=True)
        )

    def stale(self, area: Area, amounts: bytes, width: int) -> list[Area]:
        """The parts of an area that it does not yet show as they are."""
        (columns, rows), (held_columns, held_rows) = area, self.area
        if not self.amounts:
            return [area]
        parts = [(range(x, x + 1), rows) for x in columns if x not in held_columns]
        parts += [(columns, range(y, y + 1)) for y in rows if y not in held_rows]
        if amounts != self.amounts:
            # A cell's paint reaches into its neighbours.
            near = _within(range(columns.start - 1, columns.stop + 1), range(width))
            for y in range(max(0, rows.start - 1), rows.stop + 1):
                row = slice(2 * (y * width + near.start), 2 * (y * width + near.stop))
                if (now := amounts[row]) != (was := self.amounts[row]):
                    changed = {near[n // 2] for n in range(len(now)) if now[n] != was[n]}
                    down = _within(range(y - 1, y + 2), rows)
                    parts += [(_within(range(x - 1, x + 2), columns), down) for x in changed]
        return parts if len(parts) <= _MOST_REPAIRS else [area]


class PaintedGround(Ground):
    """For a scenery that has nothing around its map."""

    def __init__(self, scenery: Scenery, arena: Arena, paint: WetPaint) -> None:
        super().__init__(scenery, arena)
        self._paint = paint
        self._patches: list[_Patch] = []
        self._made_for: object = None

    def _render(self, canvas: Canvas, placing: Placing) -> None:
        context, (left, top, side, tile, corners) = canvas.window.ctx, placing
        x, y, width, height = (part * canvas.scale for part in canvas.visible)
        area = (
            _in_view(x - left, width, side, self._size[0]),
            _in_view(y - (canvas.pixels[1] - top), height, side, self._size[1]),
        )
        if not all(area):
            return
        patch = self._patch_for(canvas, area, tile)
        amounts = bytes(self._paint.amounts)
        if stale := patch.stale(area, amounts, self._size[0]):
            self._repair(canvas, patch, stale, tile)
        patch.area, patch.amounts = area, amounts

        program, quad = _copier(context)
        program["corners"], program["origin"] = corners, (left, top)
        program["span"] = patch.size[0] * side, patch.size[1] * side
        patch.texture.filter = (context.NEAREST if side == tile else context.LINEAR,) * 2
        patch.texture.use(0)
        with context.enabled_only(context.BLEND):
            context.blend_func = context.BLEND_DEFAULT
            quad.render(program)

    def _patch_for(self, canvas: Canvas, area: Area, tile: int) -> _Patch:
        if (wanted := (tile, canvas.high_contrast, self._paint.coats)) != self._made_for:
            self._made_for, self._patches = wanted, []
        patch = next((one for one in self._patches if one.suits(area)), None)
        if patch is None:
            columns, rows = (
                min(cells, (len(span) // _SIZE_STEP + 1) * _SIZE_STEP)
                for span, cells in zip(area, self._size, strict=True)
            )
            patch = _Patch(canvas.window.ctx, (columns, rows), tile)
            self._patches.append(patch)
        for one in self._patches:
            one.idle = 0 if one is patch else one.idle + 1
        self._patches = [one for one in self._patches if one.idle <= _MOST_PANES]
        return patch

    def _repair(self, canvas: Canvas, patch: _Patch, stale: list[Area], tile: int) -> None:
        context, (across, down) = canvas.window.ctx, patch.size
        program, quad = tile_program(context, shrinks=False, paint=PAINT_SHADER)
        self._paint.use(canvas, program, tile)
        self._use_tiles(program, tile, tile)
        with patch.target.activate(), context.enabled_only():
            for columns, rows in stale:
                for (x, left, right), (y, top, bottom) in product(
                    _unwrapped(columns, across), _unwrapped(rows, down)
                ):
                    program["origin"] = -x * tile, (down + y) * tile
                    program["corners"] = left, -bottom, right, -top
                    quad.render(program)

    def _picture_of(self, tile: Tile, pictures: Mapping[str, Image.Image]) -> Image.Image:
        """On the map, its alpha is that of what stands on the floor."""
        image = super()._picture_of(tile, pictures)
        if tile not in self.scenery.underside:
            image.putalpha(pictures[tile[-1]].getchannel("A") if tile[1:] else 0)
        return image


def _within(span: range, bounds: range) -> range:
    return range(max(span.start, bounds.start), min(span.stop, bounds.stop))


def _in_view(start: float, length: float, side: float, cells: int) -> range:
    """Along one axis, the cells under some pixels, with one pixel more for blending."""
    seen = range(math.floor((start - 1) / side), math.ceil((start + length + 1) / side))
    return _within(seen, range(cells))


def _unwrapped(span: range, size: int) -> Iterator[tuple[int, float, float]]:
    """For each lap of a patch that a span is on: its first cell, and the span's ends, -1 to 1."""
    for first in range(span.start // size * size, span.stop, size):
        part = _within(span, range(first, first + size))
        yield first, 2 * (part.start - first) / size - 1, 2 * (part.stop - first) / size - 1


@cache
def _copier(context: Context) -> tuple[Program, Geometry]:
    program = context.program(vertex_shader=RECTANGLE_SHADER, fragment_shader=_COPY_SHADER)
    return program, quad_2d_fs()
