"""How a fighter answers a key before the tick."""

from typing import Any

from game.sim.arrows.events import Shot, Stepped
from game.sim.arrows.match import ArrowsMatch
from game.sim.match import Move
from game.ui.match.stage import Stage


def anticipate(stage: Stage[Any], seat: int, ahead: ArrowsMatch, moves: list[Move]) -> None:
    fighter, figure = ahead.fighters[seat], stage.puppets.get(seat)
    if fighter and fighter.lives and figure:
        kinds = set(map(type, moves))
        figure.anticipate(fighter.facing, steps=Stepped in kinds, acts=Shot in kinds)
