"""What shared code may ask of any game: the `Rules` and `Match` protocols.

A game implements them with two msgspec structs, each tagged with the game's mode. `BaseRules` and
`BaseMatch` in `defaults.py` supply the members that a simple game does not need.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Protocol, Self, TypeVar, runtime_checkable

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from game.sim.arena import Arena
from game.sim.challenge.keys import Challenge
from game.sim.dice import Dice
from game.sim.frame import Frame, Order
from game.sim.grid import Cell
from game.sim.match import Event, Result, Seat
from game.sim.rule_keys import Flaw, Rows

Data = dict[str, Any]
"""A file's keys as nested dictionaries."""
Speller = Callable[[str, Collection[str]], str | None]
"""Finds the known name that a typed name stands for, if there is one."""


class ProblemCollector(Protocol):
    """Collects the mistakes of a file by key. The reader of files is one."""

    def object_to(self, key: str, cause: str) -> None: ...

    def is_wrong(self, key: str) -> bool: ...

    def stop_if_wrong(self) -> None: ...


class ArenaKeys(Protocol):
    """The keys that every game has under `arena`."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def map(self) -> Rows | None: ...


class BotKeys(Protocol):
    """The keys that every game has under `bots`."""

    @property
    def level(self) -> str: ...


class RoundKeys(Protocol):
    """The keys that every game has under `round`."""

    @property
    def time_limit_seconds(self) -> float: ...


@runtime_checkable
class Rules(Protocol):
    """The keys of one game's rules file. Called with no arguments, its type gives the defaults."""

    mode: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    walled: ClassVar[bool]
    """Whether a wall surrounds the arena. Otherwise a fighter can leave it."""
    obstacle_art: ClassVar[str]
    """The picture that stands for an obstacle in a heat map."""
    partial_sections: ClassVar[tuple[type, ...]]
    """The sections whose required keys a file may leave out, because `fill_in` adds them."""
    derived_keys: ClassVar[tuple[str, ...]]
    """The keys whose default depends on other keys. A first-launch file has them as comments."""

    @property
    def version(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def challenge(self) -> Challenge | UnsetType:
        """It counts only in a series made by `start_challenge`."""

    @property
    def arena(self) -> ArenaKeys: ...

    @property
    def bots(self) -> BotKeys: ...

    @property
    def round(self) -> RoundKeys: ...

    @property
    def result_ticks(self) -> int | None:
        """How long a result shows, or None if it shows until the players ask for a new match."""

    @property
    def online_bots(self) -> int:
        """How many bots a hosted game starts with."""

    @property
    def pickable(self) -> Sequence[str]:
        """The characters that players pick from."""

    @property
    def wins_needed(self) -> int:
        """How many rounds win a cup, or 0 if there is none."""

    @property
    def idle_seconds(self) -> float:
        """How long a player may hold others up online, or 0 for no limit."""

    @property
    def max_lag(self) -> int:
        """The most ticks of a seat's lag that a match makes up for."""

    @property
    def players_needed(self) -> int:
        """With fewer than this, a series waits."""

    @property
    def most_players(self) -> int: ...

    @property
    def team_count(self) -> int:
        """How many teams the players form, or 0 if each plays alone."""

    def team_of_seat(self, seat: int) -> int:
        """The team that this seat always plays in, or 0 if its player may choose."""

    def in_two_teams(self) -> Self:
        """These rules with two teams, or unchanged in a game that has no teams."""

    def for_a_party(self) -> Self:
        """These rules as a party first offers them."""

    def offline_bots(self, people: int) -> int:
        """How many bots join this many people at one machine."""

    def fighters(self, players: int) -> int:
        """How many stand on the map when this many play."""

    def make_arena(self, seed: int) -> Arena: ...

    def remarks(self) -> Iterable[Flaw]:
        """What playable rules set to no effect."""

    def flaws(self, fighters: int = ...) -> Iterator[Flaw]:
        """What keeps these rules from being played by this many fighters."""

    def with_an_end(self) -> Self:
        """These rules, changed if need be so that an online round can be won."""

    @classmethod
    def fill_in(cls, data: Data, problems: ProblemCollector, meant: Speller, under: str) -> None:
        """Add to a file's keys those that they imply. `under` is the prefix of the rules' keys."""

    def implied(self) -> Data:
        """The value that each key would get if a file of these rules left it out."""


@runtime_checkable
class Match(Protocol):
    """The whole state of one round."""

    result: Result | None

    @classmethod
    def start(
        cls,
        rules: Any,
        seed: int,
        seats: Sequence[Seat | None],
        *,
        online: bool,
        rematch_of: "Match | None",
    ) -> Self:
        """A new round. `rules` are of this match's own game."""

    @property
    def rules(self) -> Rules: ...

    @property
    def arena(self) -> Arena: ...

    @property
    def tick(self) -> int:
        """How many ticks have been played. Setup does not count."""

    @property
    def capacity(self) -> int:
        """How many seats it has."""

    @property
    def in_play(self) -> bool:
        """Whether setup is over. It stays true once there is a result."""

    @property
    def is_picking(self) -> bool:
        """Whether setup is waiting for picks."""

    def step(self, frame: Frame) -> list[Event]: ...

    def enter(self, number: int, seat: Seat) -> list[Event]:
        """A player has taken a seat during the round."""

    def leave(self, number: int) -> None: ...

    def team_of(self, seat: int) -> int:
        """The team in which this seat plays the round, or 0."""

    def is_playing(self, seat: int) -> bool:
        """False for a seat that was taken too late to play this round."""

    def return_wait(self, seat: int) -> int:
        """For how many more ticks this seat's player is dead, if it is going to return."""

    def set_lag(self, seat: int, lag: int) -> None:
        """Judge this seat's attacks by where the others were so many ticks ago, up to `max_lag`."""

    def needs_lag(self, seat: int, lag: int, held: int) -> bool:
        """Whether `set_lag` must be called before this input, made with this lag, is played."""

    def seen_by(self, seat: int, predicted: Self) -> Self:
        """What a player's screen shows: its own fighters as predicted, and the rest as here.

        It is for looking at, and may not be a state that can be played on.
        """

    def copy(self) -> Self: ...

    def describe(self) -> Data:
        """The state as scenarios and reports show it."""

    def is_whole(self) -> bool:
        """Whether a state that came from outside can be played on."""

    def random_picks(self, seat: int, dice: Dice) -> Sequence[Order]:
        """Picks of the kind that setup is waiting for. They may be refused."""

    def picked(self) -> list[list[str]]:
        """Each seat's characters, or an empty list in a game that has none."""

    def step_target(self, event: Event) -> Cell | None:
        """The cell stepped onto, if this event of the latest tick is a step."""


R = TypeVar("R", bound=Rules)


def with_keys(rules: R, section: str, **values: object) -> R:
    """A copy of the rules with other values for some keys of one section."""
    struct: Any = rules
    changed: R = replace(struct, **{section: replace(getattr(rules, section), **values)})
    return changed


def described(rules: R, description: str) -> R:
    """For a game that has this key. Otherwise the description must be empty."""
    struct: Any = rules
    changed: R = (
        rules if description == rules.description else replace(struct, description=description)
    )
    return changed


def without_challenge(rules: R) -> R:
    struct: Any = rules
    plain: R = replace(struct, challenge=UNSET) if rules.challenge else rules
    return plain


def renamed(rules: R, name: str) -> R:
    struct: Any = rules
    changed: R = replace(struct, name=name)
    return changed
