"""The figures and taunts that a player can choose."""

from game.sim.frame import Look


def figure_name(look: Look) -> str:
    """What its pictures' names start with, before `-down`, `-right`, `-up` and `-corpse`."""
    return "hero"


def taunt_text(look: Look) -> str:
    """Translated, or empty for none."""
    return ""
