"""The bot of Trails."""

from game.bots.bot import Bot
from game.sim.frame import IDLE
from game.sim.grid import DIRECTIONS, ahead


class Swerver(Bot):
    """Turns towards a random free cell."""

    def press(self, match):
        me = match.riders[self.seat]
        ways = [way for way in DIRECTIONS if me and match.is_free(ahead(me.at, way))]
        return self.dice.choice(ways) if ways else IDLE
