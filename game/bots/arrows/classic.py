"""Arrows' default bot."""

from game.bots.arrows.escape import is_doomed, step_or_shoot, way_out
from game.bots.bot import Bot
from game.sim.arena import FLOOR
from game.sim.arrows.match import ArrowsMatch
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DIRECTIONS, ahead
from game.sim.ticks import TICKS_PER_SECOND


class ClassicBot(Bot[ArrowsMatch]):
    """Once a second it shoots an opponent ahead, or else steps in a random open direction.

    It shoots a crate that is in the way of its step, and leaves a closing ring before all else.
    """

    def press(self, match: ArrowsMatch) -> int:
        if match.tick % TICKS_PER_SECOND or not match.tick:
            return IDLE
        me = match.fighters[self.seat]
        if me is None or not me.lives:
            return IDLE
        held = [fighter.at for _, fighter in match.living()]
        if escape := way_out(match, me.at, held):
            return step_or_shoot(match, me.at, escape[0])
        victims = [victim for leg in match.aim(self.seat, me) for victim in leg.victims]
        if victims and not any(match.are_team_mates(self.seat, victim) for victim in victims):
            return ACTION
        cells = [
            cell
            for way in DIRECTIONS
            if (cell := ahead(me.at, way)) not in held
            and (match.terrain.at(cell) == FLOOR or match.has_crate(cell))
            and not is_doomed(match, cell)
        ]
        if not cells:
            return IDLE
        # Seeded by its cell, not by its seat, so that swapping seats changes nothing.
        dice = Dice.seeded(self.seed, match.tick, *me.at)
        return step_or_shoot(match, me.at, dice.choice(cells))
