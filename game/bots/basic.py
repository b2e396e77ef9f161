"""The bots that can play any game."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.sim.frame import ACTION, IDLE, SECOND, Order
from game.sim.games import Match
from game.sim.grid import DIRECTIONS, NONE

_WAYS = (NONE, *DIRECTIONS, *DIRECTIONS)
_BUTTONS = (IDLE, IDLE, IDLE, ACTION, ACTION, SECOND, ACTION | SECOND)


class Masher(Bot[Match]):
    """The `random` bot, for load and for tests: it presses random keys and makes random picks."""

    _held = IDLE

    def press(self, match: Match) -> int:
        if not self.dice.below(3):
            self._held = self.dice.choice(_WAYS) | self.dice.choice(_BUTTONS)
        return self._held

    def orders(self, match: Match) -> Sequence[Order]:
        if not match.is_picking or self.dice.below(4):
            return ()
        return match.random_picks(self.seat, self.dice)


class Still(Bot[Match]):
    """The `still` bot: a target for challenges."""

    def press(self, match: Match) -> int:
        return IDLE
