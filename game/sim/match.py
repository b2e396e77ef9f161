"""The parts that every game's match is made of: state, events, seats and a result."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from game.sim.frame import Handicap, Look, SeatNumber, ShortText, TeamNumber
from game.sim.grid import Cell
from game.sim.ticks import Count, in_seconds


class State(Struct, array_like=True):
    """A part of a match's state. The order of its fields is part of the replay format."""


Counted = Literal["shots", "hits", "kills", "deaths"]
Counts = list[tuple[int, Counted]]


class Event(Struct, frozen=True):
    """Something that happened in a tick, for sound and effects to follow."""

    def counts(self) -> Counts:
        """The statistics that this event raises by one, each with its seat."""
        return []

    def taking(self) -> tuple[int, str] | None:
        """The seat and the kind of pickup, if this event is a pickup being taken."""
        return None


class Move(Event, frozen=True):
    """An event that a seat's own keys decide, so online it may be shown before it is confirmed."""

    seat: int


class Death(Event, frozen=True):
    """A fighter died. Each game's subclass declares `seat` and `at` as fields, in its own order."""

    # Not fields: inherited ones would come first in every subclass's constructor.
    if TYPE_CHECKING:

        @property
        def seat(self) -> int: ...

        @property
        def at(self) -> Cell: ...

    @property
    def killers(self) -> tuple[int, ...]:
        """The seats that get the kill. A game that has kills declares this as a field too."""
        return ()

    def counts(self) -> Counts:
        kills: Counts = [(seat, "kills") for seat in self.killers]
        return [(self.seat, "deaths"), *kills]


BOT_NAMES = ("Bolt", "Cog", "Dynamo", "Fuse", "Gizmo", "Piston", "Rivet", "Sprocket")
"""By seat."""


class Seat(State):
    """A player of a series, a person or a bot."""

    name: ShortText
    bot: ShortText = ""
    """The level of the bot that plays here, or empty for a person."""
    wants: Literal["", "rematch", "change"] = ""
    silent: Count = 0
    """For how many ticks in a row its input has been missing."""
    team: TeamNumber = 0
    """The team that it asks for. `Match.team_of` gives the one that it plays in."""
    handicap: Handicap = 0
    look: Look = Look()


Ending = Literal[
    "last_standing",
    "humans_dead",
    "kill_limit",
    "time_limit",
    "wipeout",
    "forfeit",
    "goal",
    "failed",
    "hill",
]


class Result(Struct, frozen=True, array_like=True):
    """How a round ended. A player's win has a `winner`, a team's a `team`, and a draw neither."""

    winner: SeatNumber | None
    ticks: Count
    ending: Ending
    team: TeamNumber = 0

    @property
    def is_draw(self) -> bool:
        return self.winner is None and not self.team

    def is_won_by(self, seat: int, team: int) -> bool:
        return seat == self.winner or 0 < team == self.team

    def describe(self) -> dict[str, Any]:
        winner = None if self.winner is None else self.winner + 1
        team = {"team": self.team} if self.team else {}
        return {"winner": winner, **team, "seconds": in_seconds(self.ticks)}


def sole_leader(scores: dict[int, int]) -> int | None:
    """The seat with the highest score, unless another has it too."""
    best = max(scores.values(), default=0)
    leaders = [seat for seat, score in scores.items() if score == best]
    return leaders[0] if len(leaders) == 1 else None
