"""What the window calls Paint's characters and abilities."""

from game.sim.paint.rules import Ability
from game.text import context_message

_CHARACTERS = {
    "knight": context_message("character", "Knight"),
    "archer": context_message("character", "Archer"),
    "bomber": context_message("character", "Bomber"),
    "painter": context_message("character", "Painter"),
    "runner": context_message("character", "Runner"),
    "trapper": context_message("character", "Trapper"),
}
ABILITY_NAMES: dict[Ability, str] = {
    "slash": context_message("ability", "Slash"),
    "shoot": context_message("ability", "Shoot"),
    "bomb": context_message("ability", "Bomb"),
    "splash": context_message("ability", "Splash"),
    "dash": context_message("ability", "Dash"),
    "snare": context_message("ability", "Snare"),
}


def character_name(kind: str) -> str:
    """One that a rules file adds goes by the name that it has there."""
    return _CHARACTERS.get(kind) or kind.title()
