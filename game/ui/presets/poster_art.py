"""Makes the picture of a preset from its rules: a close view of its arena, with a scene."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.sim.arena import CRATE, FLOOR, OBSTACLE, OUTSIDE, TRAP
from game.sim.games import Rules
from game.sim.grid import Cell, neighbours
from game.sim.interface import with_keys
from game.ui.draw.ground import Scenery
from game.ui.draw.pictures import scaled
from game.ui.draw.scene import Prop
from game.ui.games import GAMES
from game.ui.theme import CREAM, INK, WHITE, Colour, mixed

_LEAST_CELLS = 10.4, 6
_MOST_CELLS = 19, 17
_SOLID = OBSTACLE, CRATE, TRAP
_PAINT_DETAIL = 24
"""Pixels to a cell, at which paint's outline is rounded before it is enlarged."""


def make_poster(rules: Rules, size: tuple[int, int]) -> Image.Image:
    """The same rules give the same picture. Its cost does not grow with the arena."""
    chance = Random(rules.name)
    scene = GAMES[rules.mode].poster(rules, chance)
    sheet, seed = _Sheet(size, scene.zoom), chance.randrange(1000)
    signs = _close_view(rules, sheet.cells, seed)
    for prop in scene.props:
        for x in (-0.4, 0.4) * prop.stands:
            feet = (prop.x + x) / scene.zoom, (prop.y + prop.size * 0.36) / scene.zoom
            signs[round(feet[0]), round(feet[1])] = FLOOR
    scenery = GAMES[rules.mode].scenery(rules, seed)
    sheet.image.paste(scenery.sky, (0, 0, *size))
    tiles = {cell: _tile(scenery, signs[cell], chance) for cell in sheet.cells}
    for cell, tile in tiles.items():
        sheet.lay(tile[:1], cell)
    for colour, cells in scene.paint:
        sheet.pour(colour, [cell for cell in cells if signs.get(cell, OUTSIDE) != OUTSIDE], chance)
    sheet.light(scene.light)
    for cell, tile in tiles.items():
        is_wall = signs[cell] == OBSTACLE and OBSTACLE in map(signs.get, neighbours(cell))
        if scene.zoom < 1 and is_wall:
            sheet.darken(cell)
        sheet.lay(tile[1:], cell)
    for prop in scene.props:
        sheet.put(prop)
    return sheet.image


def _close_view(rules: Rules, cells: Sequence[Cell], seed: int) -> dict[Cell, int]:
    """The signs around the arena's middle. A random arena is made no larger than can show."""
    keys = rules.arena
    rows: Sequence[str] = keys.map or ()
    if not rows:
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

    def __init__(self, size: tuple[int, int], zoom: float) -> None:
        self.image = Image.new("RGB", size)
        fitting = min(side / cells for side, cells in zip(size, _LEAST_CELLS, strict=True))
        needed = max(side / cells for side, cells in zip(size, _MOST_CELLS, strict=True))
        self._unit = max(2, math.ceil(needed), int(fitting))
        self._cell = round(self._unit * zoom)
        self._reach = across, down = [math.ceil(side / self._cell / 2 - 0.5) for side in size]
        self.cells = [(x, y) for y in range(-down, down + 1) for x in range(-across, across + 1)]

    def lay(self, pictures: Sequence[str], cell: Cell) -> None:
        for name in pictures:
            self._paste(_scaled(name, self._cell), *cell, self._cell)

    def darken(self, cell: Cell) -> None:
        """Small obstacles read as a wall only if their cells join."""
        self._paste(Image.new("RGBA", (self._cell, self._cell), (*INK, 110)), *cell, self._cell)

    def put(self, prop: Prop) -> None:
        width = max(1, round(prop.size * self._unit))
        if prop.stands:
            shadow = _dyed(_scaled("shadow", width * 3 // 4 + 1), (*INK, 130))
            self._paste(shadow, prop.x, prop.y + prop.size * 0.43, self._unit)
        picture = _dyed(_scaled(prop.picture, width, prop.tint), prop.colour)
        if prop.mirrored:
            picture = ImageOps.mirror(picture)
        if prop.angle:
            picture = picture.rotate(-prop.angle, Image.Resampling.BICUBIC, expand=True)
        self._paste(picture, prop.x, prop.y, self._unit)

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

    def light(self, colour: Colour) -> None:
        """Rays and dark edges, so that the figures, which come after, stand out from the ground."""
        width, height = size = self.image.size
        rays = Image.new("L", size)
        pen, reach = ImageDraw.Draw(rays), width + height
        around = width / 2 - reach, height / 2 - reach, width / 2 + reach, height / 2 + reach
        for angle in range(0, 360, 30):
            pen.pieslice(around, angle + 8, angle + 22, 22 if colour == CREAM else 48)
        self.image.paste(colour, (0, 0), rays.filter(ImageFilter.BoxBlur(1)))
        edge, strength = (INK, 560) if colour == CREAM else (mixed(colour, INK, 0.3), 170)
        levels = [min(230, value**2 // strength) for value in range(256)]
        shade = Image.radial_gradient("L").point(levels).resize(size, Image.Resampling.BILINEAR)
        self.image.paste(edge, (0, 0), shade)

    def _paste(self, picture: Image.Image, x: float, y: float, step: int) -> None:
        left = (self.image.width - picture.width) // 2 + round(x * step)
        top = (self.image.height - picture.height) // 2 + round(y * step)
        self.image.paste(picture, (left, top), picture)


def _dyed(picture: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    if colour == WHITE:
        return picture
    return ImageChops.multiply(picture, Image.new("RGBA", picture.size, colour))
