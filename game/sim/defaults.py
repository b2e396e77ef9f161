"""Base classes with the usual answers to `Rules` and `Match`. `interface.py` explains each."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

import msgspec

from game.sim.challenge.keys import Challenge
from game.sim.dice import Dice
from game.sim.frame import MAX_SEATS, Order
from game.sim.grid import Cell
from game.sim.interface import Data, ProblemCollector, Speller
from game.sim.match import Event, State
from game.sim.rule_keys import Flaw, Section


class BaseRules(Section, frozen=True):
    """Rules with a walled arena, one fighter for each player, no picks and no implied keys."""

    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = MAX_SEATS
    walled: ClassVar[bool] = True
    obstacle_art: ClassVar[str] = "rock-0"
    partial_sections: ClassVar[tuple[type, ...]] = ()
    derived_keys: ClassVar[tuple[str, ...]] = ()

    @property
    def online_bots(self) -> int:
        return 0

    @property
    def pickable(self) -> Sequence[str]:
        return ()

    @property
    def description(self) -> str:
        """A game that has this key declares it as a field."""
        return ""

    @property
    def challenge(self) -> Challenge | msgspec.UnsetType:
        """A game that has challenges declares it as a field."""
        return msgspec.UNSET

    @property
    def wins_needed(self) -> int:
        return 0

    @property
    def idle_seconds(self) -> float:
        return 0

    @property
    def max_lag(self) -> int:
        return 0

    @property
    def players_needed(self) -> int:
        return self.min_seats

    @property
    def most_players(self) -> int:
        return self.max_seats

    @property
    def team_count(self) -> int:
        return 0

    def team_of_seat(self, seat: int) -> int:
        return 0

    def remarks(self) -> Iterable[Flaw]:
        return ()

    def in_two_teams(self) -> Self:
        return self

    def for_a_party(self) -> Self:
        return self

    def offline_bots(self, people: int) -> int:
        return self.most_players - people

    def fighters(self, players: int) -> int:
        return players

    def with_an_end(self) -> Self:
        return self

    @classmethod
    def fill_in(cls, data: Data, problems: ProblemCollector, meant: Speller, under: str) -> None:
        """No key implies another."""

    def implied(self) -> Data:
        defaults: Data = msgspec.to_builtins(type(self)())
        return defaults


class BaseMatch(State):
    """A match with no setup."""

    @property
    def in_play(self) -> bool:
        return True

    @property
    def is_picking(self) -> bool:
        return False

    def team_of(self, seat: int) -> int:
        return 0

    def is_playing(self, seat: int) -> bool:
        return True

    def return_wait(self, seat: int) -> int:
        return 0

    def set_lag(self, seat: int, lag: int) -> None:
        """Lag changes nothing."""

    def needs_lag(self, seat: int, lag: int, held: int) -> bool:
        return False

    def seen_by(self, seat: int, predicted: Self) -> Self:
        return predicted

    def random_picks(self, seat: int, dice: Dice) -> Sequence[Order]:
        return ()

    def picked(self) -> list[list[str]]:
        return []

    def step_target(self, event: Event) -> Cell | None:
        return None
