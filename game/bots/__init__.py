"""Bots: state in, input out. They play through the same frames as people."""

from typing import Any

from game.bots.bot import Bot
from game.bots.games import LEVELS as LEVELS
from game.bots.games import PROPS


def make_bot(mode: str, level: str, seat: int, seed: int) -> Bot[Any]:
    """A bot for one round, which has this seed."""
    return (PROPS.get(level) or LEVELS[mode][level])(seat, seed)


def level_in(mode: str, level: str, otherwise: str) -> str:
    """This level if the game has it. The levels of the two games differ."""
    return level if level in LEVELS[mode] else otherwise
