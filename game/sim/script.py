"""The keys that every game's scenario files have, and the base of each game's own."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, Protocol

from msgspec import UNSET, UnsetType, field

from game.sim.arena import CRATE, OBSTACLE, OUTSIDE, TRAP, Arena
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.sim.grid import Cell
from game.sim.interface import Match, ProblemCollector, Rules
from game.sim.rules.flaws import misplaced
from game.sim.rules.keys import Rows, Section, Version, Way, number, seconds

MAX_SECONDS = 100_000

Moment = Annotated[float, seconds(MAX_SECONDS, "the time since play began")]
PlayerNumber = Annotated[int, number(1, MAX_SEATS, "a player, counted from 1")]
Team = Annotated[int, number(1, MAX_TEAMS, "a team, counted from 1")]
Key = Literal[Way, "action", "aim", "switch"]

_NOT_FLOOR = {OBSTACLE: "an obstacle", TRAP: "a trap", CRATE: "a crate", OUTSIDE: "off the map"}


class Hold(Section, frozen=True):
    """Keys that one player holds down for a span of time."""

    player: PlayerNumber
    start: Moment = field(name="from")
    end: Moment = field(name="to")
    keys: tuple[Key, ...] = field(name="hold")


class StagedPlayer(Protocol):
    """What shared code needs of an entry under `players`."""

    @property
    def bot(self) -> str | None: ...


class ExpectedResult(Section, frozen=True):
    winner: PlayerNumber | UnsetType | None = UNSET
    seconds: Moment | UnsetType = UNSET
    team: Team | UnsetType | None = UNSET


class Expected(Section, frozen=True):
    """The state expected at one moment. It is typed so that a misspelt key is reported."""

    seconds: Moment
    map: Rows | UnsetType = UNSET
    result: ExpectedResult | UnsetType | None = UNSET


class Script(Section, frozen=True):
    """A scenario file. A game's subclass adds the fields `rules`, `players` and `expect`."""

    version: Version = 1
    seed: Annotated[int, number(0, 2**53 - 1, "decides all that is random")] = 1
    online: bool = False
    inputs: tuple[Hold, ...] = ()

    if TYPE_CHECKING:

        @property
        def rules(self) -> Rules: ...

        @property
        def expect(self) -> Sequence[Expected]: ...

        def seated(self) -> Sequence[StagedPlayer]:
            """The players by seat, with the game's defaults if the file names none."""

        def stage(self, problems: ProblemCollector) -> Match:
            """The match at its first tick of play. It calls `problems.stop_if_wrong` first."""

    def bot_levels(self) -> list[str | None]:
        """For each seat, its bot's level, or None for a person."""
        return [player.bot for player in self.seated()]


def check_cells(
    problems: ProblemCollector, arena: Arena, cells: Iterable[tuple[str, Cell]]
) -> None:
    """Each must be floor, and named by one key only."""
    for key, cell, holder in misplaced(arena, cells):
        if holder:
            problems.object_to(key, f"{list(cell)} is already taken by {holder}")
        else:
            what, corner = _NOT_FLOOR[arena.at(cell)], [arena.width - 1, arena.height - 1]
            problems.object_to(key, f"{list(cell)} is {what}; choose floor from [0, 0] to {corner}")
