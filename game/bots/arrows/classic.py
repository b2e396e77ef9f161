"""Arrows' default bot."""

from game.bots.bot import Bot
from game.sim.arena import FLOOR
from game.sim.arrows.match import ArrowsMatch
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DIRECTIONS, ahead
from game.sim.ticks import TICKS_PER_SECOND


class ClassicBot(Bot[ArrowsMatch]):
    """Once a second it shoots an opponent ahead, or else steps in a random open direction."""

    def press(self, match: ArrowsMatch) -> int:
        if match.tick % TICKS_PER_SECOND or not match.tick:
            return IDLE
        me = match.fighters[self.seat]
        if me is None or not me.lives:
            return IDLE
        _, target = match.trace(me.at, me.facing)
        if target is not None and not match.are_team_mates(self.seat, target):
            return ACTION
        held = [fighter.at for _, fighter in match.living()]
        ways = [
            way
            for way in DIRECTIONS
            if (cell := ahead(me.at, way)) not in held and match.arena.at(cell) == FLOOR
        ]
        # Seeded by its cell, not by its seat, so that swapping seats changes nothing.
        return Dice.seeded(self.seed, match.tick, *me.at).choice(ways) if ways else IDLE
