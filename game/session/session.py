"""The interface that all sessions share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property

from game.sim.frame import Order
from game.sim.games import Match
from game.sim.match import Event
from game.sim.series import Series
from game.sim.stats import RoundStats
from game.sim.ticks import TICK_SECONDS

LONGEST_CATCH_UP = 0.5
"""After a longer stall, such as a dragged window, the rest of the lost time is not simulated."""

FULL_SPEED = 100

Input = Callable[[], int]
"""Gives a person's input for one tick."""


class Session(ABC):
    """A source of frames for one series. The window calls `advance` each time it updates."""

    series: Series
    seats: tuple[int, ...] = ()
    """The seats of the people at this machine."""
    fraction = 0.0
    """How much of the coming tick has passed, for interpolation."""
    pausable = True
    wanted_speed = FULL_SPEED
    """In percent, as the settings have it."""
    has_had_company = True
    """False for as long as the series has only been waiting for a second player."""

    @abstractmethod
    def advance(self, seconds: float) -> list[Event]:
        """Let this much time pass. Returns what happened in it."""

    @abstractmethod
    def order(self, order: Order) -> None:
        """Give an order, which takes effect in a coming tick."""

    @abstractmethod
    def close(self) -> None:
        """End the session, and release its files, sockets and threads."""

    @cached_property
    def stats(self) -> RoundStats:
        """The counts of the round so far, from confirmed ticks. A replay's stay empty."""
        return RoundStats()

    @property
    def seat_by_player(self) -> tuple[int | None, ...]:
        """The seat of each of this machine's people, in the order of their inputs."""
        return self.seats

    @property
    def reconnecting(self) -> bool:
        return False

    @property
    def game_speed(self) -> int:
        """In percent, how fast its time should pass now. Only play at one machine is slowed."""
        match = self.series.match
        is_slowed = self.pausable and match.in_play and not match.result
        return self.wanted_speed if is_slowed else FULL_SPEED

    def ticks_due(self, seconds: float, speed: float = 1) -> int:
        """How many ticks fall in this much time. What is left over is the `fraction`."""
        due, self.fraction = divmod(
            self.fraction + min(seconds, LONGEST_CATCH_UP) * speed / TICK_SECONDS, 1
        )
        return int(due)

    def past_events(self) -> list[Event]:
        """Those of this round so far that count for something. Only a replay keeps them."""
        return []

    def foreseen(self, seat: int) -> Match:
        """The match from which to draw this seat's own position, step and shot."""
        return self.series.match
