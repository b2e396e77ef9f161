"""A fighter's colour, emblem and figure, the same in the arena, the scores and the effects."""

from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.rules import RAIDER_SEATS
from game.sim.frame import MAX_SEATS
from game.ui.theme import PLAYERS, WHITE, Colour, mixed, side_of


def colour_of(match: ArrowsMatch, seat: int) -> Colour:
    return PLAYERS[side_of(match, seat)]


def lettering_of(match: ArrowsMatch, seat: int) -> Colour:
    """The same colour, light enough to read on a panel."""
    return mixed(colour_of(match, seat), WHITE, 0.35)


def is_raider(match: ArrowsMatch, seat: int) -> bool:
    return match.wave is not None and seat in RAIDER_SEATS


def emblem_of(match: ArrowsMatch, seat: int) -> int:
    """Its index. Raiders share the one after the seats' own."""
    return MAX_SEATS if is_raider(match, seat) else seat


def figure_of(match: ArrowsMatch, seat: int) -> str:
    if is_raider(match, seat):
        return "raider"
    return "hero" if (fighter := match.fighters[seat]) and fighter.human else "robot"
