"""Makes the picture of a preset from its rules: a close view of its arena, with its game's scene."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.sim.arena import CRATE, FLOOR, HILL, OBSTACLE, OUTSIDE, TRAP
from game.sim.games import Rules
from game.sim.grid import Cell
from game.sim.interface import with_keys
from game.ui.draw.ground import Scenery
from game.ui.draw.pictures import scaled
from game.ui.draw.scene import Prop
from game.ui.games import GAMES
from game.ui.theme import CREAM, DANGER, INK, WHITE, Colour, mixed

_LEAST_CELLS = 10.4, 6
_MOST_CELLS = 19, 17
_SOLID = OBSTACLE, CRATE, TRAP
_PLAN = {OBSTACLE: INK, CRATE: (181, 112, 60), TRAP: DANGER, ord(HILL): WHITE}
_PAINT_DETAIL = 24
"""Pixels to a cell, at which paint's outline is rounded before it is enlarged."""


def make_poster(rules: Rules, size: tuple[int, int]) -> Image.Image:
    """The same rules give the same picture. Its cost does not grow with the arena."""
    chance = Random(rules.name)
    scene = GAMES[rules.mode].poster(rules, chance)
    sheet = _Sheet(size)
    signs = _close_view(rules, sheet.cells, chance.randrange(1000))
    for prop in scene.props:
        for x in (-0.4, 0.4) * prop.stands:
            signs[round(prop.x + x), round(prop.y + prop.size * 0.36)] = FLOOR
    sceneries = _sceneries(rules)

    def scenery_at(cell: Cell) -> Scenery:
        band = math.floor((cell[0] + cell[1] / 2) / 4 + len(sceneries) / 2)
        return sceneries[max(0, min(band, len(sceneries) - 1))]

    sheet.image.paste(sceneries[0].sky, (0, 0, *size))
    tiles = {cell: _tile(scenery_at(cell), signs[cell], chance) for cell in sheet.cells}
    for cell, tile in tiles.items():
        sheet.lay(tile[:1], cell)
    for colour, cells in scene.paint:
        sheet.pour(colour, [cell for cell in cells if signs.get(cell, OUTSIDE) != OUTSIDE], chance)
    for cell, tile in tiles.items():
        sheet.lay(tile[1:], cell)
    sheet.shade_edges()
    for prop in scene.props:
        sheet.put(prop)
    if rules.arena.map:
        sheet.add_plan(rules.arena.map, mixed(sceneries[0].shade, CREAM, 0.6))
    return sheet.image


def _sceneries(rules: Rules) -> list[Scenery]:
    """All of the game's if the theme is left to chance, to be shown side by side."""
    stage = GAMES[rules.mode].stage
    is_random = getattr(rules.arena, "theme", "") == "random"
    return list(stage.themes.values()) if is_random else [stage.scenery(rules, 0)]


def _close_view(rules: Rules, cells: Sequence[Cell], seed: int) -> dict[Cell, int]:
    """The signs around the arena's middle. A random arena is made no larger than can show."""
    keys = rules.arena
    if not (rows := keys.map):
        width, height = map(min, (keys.width, keys.height), _MOST_CELLS)
        rows = with_keys(rules, "arena", width=width, height=height).make_arena(seed).rows()
    width, height = len(rows[0]), len(rows)
    return {
        (x, y): ord(rows[row][column]) if 0 <= column < width and 0 <= row < height else OUTSIDE
        for x, y in cells
        for column, row in [(x + width // 2, y + height // 2)]
    }


def _tile(scenery: Scenery, sign: int, chance: Random) -> tuple[str, ...]:
    if sign == OUTSIDE:
        return chance.choice(scenery.rim) if scenery.rim else ()
    return chance.choice(scenery.terrain[sign if sign in _SOLID else FLOOR])


_scaled = lru_cache(maxsize=96)(scaled)


class _Sheet:
    """A picture that is drawn on in cells, counted from its middle."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGB", size)
        fitting = min(side / cells for side, cells in zip(size, _LEAST_CELLS, strict=True))
        needed = max(side / cells for side, cells in zip(size, _MOST_CELLS, strict=True))
        self._cell = max(1, math.ceil(needed), int(fitting))
        self._reach = across, down = [math.ceil(side / self._cell / 2 - 0.5) for side in size]
        self.cells = [(x, y) for y in range(-down, down + 1) for x in range(-across, across + 1)]

    def lay(self, pictures: Sequence[str], cell: Cell) -> None:
        for name in pictures:
            self._paste(_scaled(name, self._cell), *cell)

    def put(self, prop: Prop) -> None:
        width = max(1, round(prop.size * self._cell))
        if prop.stands:
            shadow = _dyed(_scaled("shadow", width), INK)
            self._paste(shadow, prop.x, prop.y + prop.size * 0.43)
        picture = _dyed(_scaled(prop.picture, width, prop.tint), prop.colour)
        if prop.mirrored:
            picture = ImageOps.mirror(picture)
        if prop.angle:
            picture = picture.rotate(-prop.angle, Image.Resampling.BICUBIC, expand=True)
        self._paste(picture, prop.x, prop.y)

    def pour(self, colour: Colour, cells: Collection[Cell], chance: Random) -> None:
        """The cells as one rounded shape with splashed edges, a dark lip and a shine."""
        step, (across, down) = _PAINT_DETAIL, self._reach
        shape = Image.new("L", ((2 * across + 1) * step, (2 * down + 1) * step))
        pen = ImageDraw.Draw(shape)
        for x, y in sorted(cells):
            left, top = (x + across) * step, (y + down) * step
            pen.rectangle((left, top, left + step, top + step), 255)
            drop = left + chance.uniform(-0.3, 1.3) * step, top + chance.uniform(-0.3, 1.3) * step
            pen.circle(drop, chance.uniform(0.15, 0.32) * step, 255)
        size = (2 * across + 1) * self._cell, (2 * down + 1) * self._cell
        soft = shape.filter(ImageFilter.GaussianBlur(step / 7))
        soft = soft.resize(size, Image.Resampling.BILINEAR)
        left, top = ((whole - part) // 2 for whole, part in zip(self.image.size, size, strict=True))
        lip = max(1, self._cell // 12)
        for shade, level, lower in (
            (mixed(colour, INK, 0.5), 90, lip),
            (mixed(colour, WHITE, 0.5), 120, 0),
            (colour, 130, lip // 2 + 1),
        ):
            mask = soft.point([max(0, min(255, (value - level) * 12)) for value in range(256)])
            self.image.paste(shade, (left, top + lower), mask)

    def shade_edges(self) -> None:
        """So that the figures, which come after, stand out from the ground."""
        vignette = Image.radial_gradient("L").point([value**2 // 560 for value in range(256)])
        self.image.paste(INK, (0, 0), vignette.resize(self.image.size, Image.Resampling.BILINEAR))

    def add_plan(self, rows: Sequence[str], floor: Colour) -> None:
        """A drawn map as a whole, in the lower right corner."""
        plan = Image.frombytes("P", (len(rows[0]), len(rows)), "".join(rows).encode())
        plan.putpalette([part for sign in range(256) for part in _PLAN.get(sign, floor)])
        zoom = self._cell * min(2 / plan.width, 1.4 / plan.height)
        zoom = round(zoom) if zoom > 1 else zoom
        size = max(1, round(plan.width * zoom)), max(1, round(plan.height * zoom))
        line = max(1, self._cell // 16)
        framed = ImageOps.expand(plan.convert("RGB").resize(size, Image.Resampling.BOX), line, INK)
        width, height = self.image.size
        self.image.paste(
            framed, (width - framed.width - 4 * line, height - framed.height - 4 * line)
        )

    def _paste(self, picture: Image.Image, x: float, y: float) -> None:
        left = (self.image.width - picture.width) // 2 + round(x * self._cell)
        top = (self.image.height - picture.height) // 2 + round(y * self._cell)
        self.image.paste(picture, (left, top), picture)


def _dyed(picture: Image.Image, colour: Colour) -> Image.Image:
    if colour == WHITE:
        return picture
    return ImageChops.multiply(picture, Image.new("RGBA", picture.size, colour))
