"""A fighter's colour, which the arena, the scores and the effects all take from here."""

from game.sim.arrows.match import ArrowsMatch
from game.ui.theme import PLAYERS, WHITE, Colour, mixed, side_of


def colour_of(match: ArrowsMatch, seat: int) -> Colour:
    return PLAYERS[side_of(match, seat)]


def lettering_of(match: ArrowsMatch, seat: int) -> Colour:
    """The same colour, light enough to read on a panel."""
    return mixed(colour_of(match, seat), WHITE, 0.35)
