"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.sim.dice import Dice
from game.sim.frame import Order
from game.sim.games import Match

M = TypeVar("M", bound=Match)


class Bot(ABC, Generic[M]):
    """One seat's player for one round. It is asked once a tick, and never changes the match."""

    def __init__(self, seat: int, seed: int) -> None:
        self.seat = seat
        self.seed = seed
        self.dice = Dice.seeded(seed, seat, 2)

    @abstractmethod
    def press(self, match: M) -> int:
        """The input for the coming tick."""

    def orders(self, match: M) -> Sequence[Order]:
        """The picks for the coming tick, in a game that has any."""
        return ()

    def keep_up_with(self, match: M, people: Sequence[int]) -> None:
        """Called before `orders` with the people's seats, so that none need wait for its picks."""
