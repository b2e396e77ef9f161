"""A bot of the waves, which plays each wave at that wave's level."""

from collections.abc import Callable, Mapping

from game.bots.bot import Bot
from game.sim.arrows.match import ArrowsMatch
from game.sim.dice import blend
from game.sim.frame import IDLE


class Raider(Bot[ArrowsMatch]):
    def __init__(
        self, levels: Mapping[str, Callable[[int, int], Bot[ArrowsMatch]]], seat: int, seed: int
    ) -> None:
        super().__init__(seat, seed)
        self._levels = levels
        self._bot: Bot[ArrowsMatch] | None = None

    def press(self, match: ArrowsMatch) -> int:
        """Each raider that enters from this seat has a fresh bot."""
        if not (match.wave and (me := match.fighters[self.seat]) and me.lives):
            self._bot = None
            return IDLE
        if not self._bot:
            level = match.rules.waves.level_of(match.wave.number)
            self._bot = self._levels[level](self.seat, blend(self.seed, match.tick))
        return self._bot.press(match)
