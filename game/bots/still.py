"""The `still` bot, a target for challenges."""

from game.bots.bot import Bot
from game.sim.frame import IDLE
from game.sim.games import Match


class Still(Bot[Match]):
    def press(self, match: Match) -> int:
        return IDLE
