"""The signs that maps are drawn with."""

from functools import cache

from game.sim import arena
from game.sim.grid import MIN_SIDE
from game.sim.interface import Rules, with_keys
from game.text import context_message

FLOOR, WALL, TRAP, CRATE = map(chr, (arena.FLOOR, arena.OBSTACLE, arena.TRAP, arena.CRATE))
START, SPOT, HILL = arena.START, arena.SPOT, arena.HILL
NAMES = {
    FLOOR: context_message("cell", "Floor"),
    WALL: context_message("cell", "Wall"),
    TRAP: context_message("cell", "Trap"),
    CRATE: context_message("cell", "Crate"),
    START: context_message("cell", "Start"),
    SPOT: context_message("cell", "Pickup spot"),
    HILL: context_message("cell", "Hill"),
}
WORDS = {sign: name.split()[-1].lower() for sign, name in NAMES.items()}
"""One word for each, as the command line takes it."""


def signs_of(rules: Rules) -> dict[str, str]:
    """The name of each sign that this game draws with, floor first."""
    return {sign: name for sign, name in NAMES.items() if _accepts(type(rules), sign)}


@cache
def _accepts(game: type[Rules], sign: str) -> bool:
    rows = (sign.ljust(MIN_SIDE, FLOOR), *[FLOOR * MIN_SIDE] * (MIN_SIDE - 1))
    return not any(with_keys(game(), "arena", map=rows).flaws())
