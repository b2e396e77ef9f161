"""What sets the levels apart."""

from typing import NamedTuple

from game.sim.ticks import ticks


class Skill(NamedTuple):
    """The numbers that make one level of the Paint bot."""

    reaction: int
    """The ticks before it notices something on the screen."""
    pause: int
    """The ticks that it lets pass between one command's end and the next."""
    noise: float
    """The most random noise added to a command's score, in cells."""
    lookahead: float
    """How much the next two steps count beside this one. It also sets the size of its loops."""
    wariness: float
    """Its estimate of the chance that an opponent who can attack will do so."""
    aggression: float
    """The weight of a kill in a command's score."""

    @property
    def loop_tries(self) -> int:
        """How many routes it tries for each character at each decision, where paint encloses."""
        return round(2 + 17 * self.lookahead)

    @property
    def loop_side(self) -> int:
        """The most steps in one side of its loops."""
        return round(2 + 10 * self.lookahead)

    @property
    def loop_watch(self) -> int:
        """How many steps before its closing it sees an opponent's loop."""
        return round(8 * self.lookahead)


EASY = Skill(ticks(0.6), pause=ticks(0.8), noise=1.5, lookahead=0.2, wariness=0, aggression=0.1)
NORMAL = Skill(
    ticks(0.35), pause=ticks(0.3), noise=0.6, lookahead=0.5, wariness=0.2, aggression=0.6
)
HARD = Skill(ticks(0.2), pause=0, noise=0.1, lookahead=0.7, wariness=0.6, aggression=1)
