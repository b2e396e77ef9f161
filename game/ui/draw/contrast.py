"""Contrast as WCAG 2 measures it, and the colours of the High contrast setting."""

from functools import lru_cache

from game.ui.draw.typesetting import Plate, TextLine
from game.ui.theme import INK, MUTED, NIGHT, PANEL, PLAYERS, RAISED, WHITE, Colour, mixed

AAA = 7
_LEAST = 3
BLACK: Colour = (0, 0, 0)
_DARKER: dict[Colour, Colour] = {
    INK: BLACK,
    NIGHT: (6, 5, 14),
    PANEL: (12, 10, 26),
    RAISED: (34, 30, 64),
}
_STEPS = [step / 20 for step in range(21)]


@lru_cache(maxsize=256)
def luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (value / 255 for value in colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    """From 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def opposite(colour: Colour) -> Colour:
    """Black or white, whichever stands out more against the colour."""
    return max(BLACK, WHITE, key=lambda end: contrast(colour, end))


@lru_cache(maxsize=256)
def legible(colour: Colour, ground: Colour, ratio: float = AAA) -> Colour:
    """The colour, lightened or darkened until it has this contrast with the ground."""
    end = opposite(ground)
    shades = (mixed(colour, end, step) for step in _STEPS)
    return next((shade for shade in shades if contrast(shade, ground) >= ratio), end)


def strong_text(colour: Colour, ground: Colour) -> Colour:
    """Well beyond AAA where the ground allows, so that no text is faint."""
    return legible(colour, ground, 11)


@lru_cache(maxsize=256)
def strong_panel(fill: Colour, edge: Colour) -> tuple[Colour, Colour]:
    """A fill on which text can reach AAA, and an outline that has AAA against it."""
    fill = _DARKER.get(fill) or legible(fill, opposite(fill))
    if opposite(fill) == BLACK:
        return fill, BLACK if edge == INK else edge
    return fill, legible(MUTED if edge == INK else edge, fill)


def strong_line(line: TextLine, beneath: Plate | None) -> TextLine:
    """In High contrast. One that is on no plate that allows AAA gets a plate of its own.

    That takes the colour of the plate `beneath`, from an earlier layer, if it suits.
    """
    plate = line.plate
    if not plate or plate.alpha < 1 or contrast(plate.colour, opposite(plate.colour)) < AAA:
        box = line.box().inset(-line.size / 12)
        ground = BLACK if luminance(line.colour) > luminance(PANEL) else WHITE
        if beneath and beneath.alpha == 1 and contrast(beneath.colour, opposite(ground)) >= AAA:
            ground = beneath.colour
        else:
            box = box._replace(x=box.x - line.size * 0.35, w=box.w + line.size * 0.7)
        plate = Plate(box, ground, 1)
    return line._replace(colour=strong_text(line.colour, plate.colour), plate=plate, shadow=False)


def readable(line: TextLine) -> TextLine:
    """Dark text turns white on a player's colour that is dark itself."""
    plate = line.plate
    if plate and plate.colour in PLAYERS and contrast(line.colour, plate.colour) < _LEAST:
        return line._replace(colour=opposite(plate.colour))
    return line
