"""What a game puts in the picture of a preset. `presets/poster.py` draws it."""

from typing import NamedTuple

from game.ui.theme import CREAM, WHITE, Colour

FIGURE = 2.7
"""A figure's size in cells. It is larger than in play, so that it reads on a small card."""


class Prop(NamedTuple):
    picture: str
    x: float
    y: float
    """Its middle, in cells from the middle of the picture, which is enlarged to fit the props."""
    size: float = FIGURE
    tint: Colour | None = None
    colour: Colour = WHITE
    """These two are as in `Canvas.image`."""
    angle: float = 0
    mirrored: bool = False
    stands: bool = False
    """Whether it has a shadow, and clear floor under it."""


class Scene(NamedTuple):
    props: tuple[Prop, ...] = ()
    """From the back to the front."""
    paint: tuple[tuple[Colour, frozenset[tuple[int, int]]], ...] = ()
    """Each colour with its cells, which are counted from the middle one."""
    zoom: float = 1
    """The ground's cells are this share of the props', so that more of a map can show."""
    light: Colour = CREAM
    """The colour of the rays behind the props, and of the shade at the edges."""
    border: str = ""
    """A tile that runs around the picture's edge."""


def standing(figure: str, x: float, y: float, tint: Colour, size: float = FIGURE) -> Prop:
    """A figure that faces the middle."""
    picture = f"{figure}-{'right' if x else 'down'}"
    return Prop(picture, x, y, size, tint, mirrored=x > 0, stands=True)
