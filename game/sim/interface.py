"""What shared code may ask of any game: the base classes `Rules` and `Match`.

A game subclasses both, and tags each with its mode. It must supply the abstract members, most of
them as fields. The other members suit a simple game, and are there to be overridden.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self, TypeVar

from msgspec import UNSET, UnsetType, to_builtins
from msgspec.structs import replace

from game.sim.arena import Arena
from game.sim.challenge.keys import Challenge
from game.sim.dice import Dice
from game.sim.frame import MAX_SEATS, Frame, Order, Progress
from game.sim.grid import Cell
from game.sim.match import BOT_NAMES, Event, Result, Seat, State
from game.sim.rules.flaws import Flaw
from game.sim.rules.keys import Rows, Section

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


class Rules(Section, frozen=True):
    """The keys of one game's rules file. Called with no arguments, its type gives the defaults."""

    mode: ClassVar[str]
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = MAX_SEATS
    walled: ClassVar[bool] = True
    """Whether a wall surrounds the arena. Otherwise a fighter can leave it."""
    obstacle_art: ClassVar[str] = "rock-0"
    """The picture that stands for an obstacle in a heat map."""
    partial_sections: ClassVar[tuple[type, ...]] = ()
    """The sections whose required keys a file may leave out, because `fill_in` adds them."""
    derived_keys: ClassVar[tuple[str, ...]] = ()
    """The keys whose default depends on other keys. A first-launch file has them as comments."""

    @property
    @abstractmethod
    def version(self) -> int: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def arena(self) -> ArenaKeys: ...

    @property
    @abstractmethod
    def bots(self) -> BotKeys: ...

    @property
    @abstractmethod
    def round(self) -> RoundKeys: ...

    @abstractmethod
    def make_arena(self, seed: int) -> Arena: ...

    @abstractmethod
    def flaws(self, fighters: int = ...) -> Iterator[Flaw]:
        """What keeps these rules from being played by this many fighters."""

    @property
    def description(self) -> str:
        """A game that has this key declares it as a field."""
        return ""

    @property
    def challenge(self) -> Challenge | UnsetType:
        """A game that has challenges declares it as a field. Only `start_challenge` uses it."""
        return UNSET

    @property
    def result_ticks(self) -> int | None:
        """How long a result shows, or None if it shows until the players ask for a new match."""
        return None

    @property
    def online_bots(self) -> int:
        """How many bots a hosted game starts with."""
        return 0

    @property
    def pickable(self) -> Sequence[str]:
        """The characters that players pick from."""
        return ()

    @property
    def wins_needed(self) -> int:
        """How many rounds win a cup, or 0 if there is none or the game has no such key."""
        return getattr(self.round, "wins_needed", 0)

    @property
    def catch_up(self) -> bool:
        """Whether those who trail in a cup get help. False in a game that has no such key."""
        return getattr(self.round, "catch_up", False)

    @property
    def countdown_ticks(self) -> int:
        """From a round's start until its players can first do something."""
        return 0

    @property
    def idle_seconds(self) -> float:
        """How long a player may hold others up online. 0 is no limit, as is having no such key."""
        return getattr(getattr(self, "players", None), "idle_seconds", 0)

    @property
    def max_lag(self) -> int:
        """The most ticks of a seat's lag that a match makes up for."""
        return 0

    @property
    def players_needed(self) -> int:
        """With fewer than this, a series waits."""
        return self.min_seats

    @property
    def most_players(self) -> int:
        return self.max_seats

    @property
    def own_bots(self) -> Mapping[int, str]:
        """The levels of the bots that these rules seat themselves, by seat. They sit last."""
        return {}

    @property
    def team_count(self) -> int:
        """How many teams the players form, or 0 if each plays alone."""
        return 0

    def team_of_seat(self, seat: int) -> int:
        """The team that this seat always plays in, or 0 if its player may choose."""
        return 0

    def in_two_teams(self) -> Self:
        """These rules with two teams, or unchanged in a game that has no teams."""
        return self

    def for_a_party(self) -> Self:
        """These rules as a party first offers them."""
        return self

    def for_a_cup(self) -> Self:
        """These rules, changed if need be so that bots too can win a round."""
        return self

    def for_records(self) -> Self:
        """With the defaults for the keys that make waves no harder, so that runs compare."""
        return self

    def with_an_end(self) -> Self:
        """These rules, changed if need be so that an online round can be won."""
        return self

    def offline_bots(self, people: int) -> int:
        """How many bots join this many people at one machine."""
        return self.most_players - people

    def fighters(self, players: int) -> int:
        """How many stand on the map when this many play."""
        return players

    def remarks(self) -> Iterable[Flaw]:
        """Warnings about playable rules, such as of a key that has no effect."""
        return ()

    @classmethod
    def fill_in(cls, data: Data, problems: ProblemCollector, meant: Speller, under: str) -> None:
        """Add to a file's keys those that they imply. `under` is the prefix of the rules' keys."""

    def implied(self) -> Data:
        """The value that each key would get if a file of these rules left it out."""
        defaults: Data = to_builtins(type(self)())
        return defaults


class Match(State):
    """The whole state of one round."""

    @classmethod
    @abstractmethod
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
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def arena(self) -> Arena: ...

    @property
    @abstractmethod
    def tick(self) -> int:
        """How many ticks have been played. Setup does not count."""

    @property
    @abstractmethod
    def result(self) -> Result | None: ...

    @result.setter
    def result(self, result: Result | None) -> None:
        raise NotImplementedError

    @property
    @abstractmethod
    def capacity(self) -> int:
        """How many seats it has."""

    @abstractmethod
    def step(self, frame: Frame) -> list[Event]: ...

    @abstractmethod
    def leave(self, number: int) -> None: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def describe(self) -> Data:
        """The state as scenarios and reports show it."""

    @abstractmethod
    def is_valid(self) -> bool:
        """Whether a state that was decoded from a snapshot can be played on."""

    @property
    def in_play(self) -> bool:
        """Whether setup is over. It stays true once there is a result."""
        return True

    @property
    def is_picking(self) -> bool:
        """Whether setup is waiting for picks."""
        return False

    @property
    def leader(self) -> int | None:
        """A number for the side that would win if the time ran out now. None for a draw."""
        return None

    @property
    def wave_reached(self) -> int:
        """0 in a round without waves."""
        return 0

    def defenders_with(self, seats: Collection[int]) -> int:
        """The most people who have stood against waves at once in this round.

        0 unless one of these seats is alive, and no bot has helped.
        """
        return 0

    def enter(self, number: int, seat: Seat) -> list[Event]:
        """A player has taken a seat during the round. Unless overridden, it plays the next."""
        return []

    def concede(self) -> None:
        """A player has just left. If one side remains in a round that can be won, it has won."""

    def progress_of(self, seat: int) -> Progress:
        """What this seat's player must get back after leaving and entering again."""
        return ()

    def restore_progress(self, seat: int, progress: Progress) -> None:
        """Called after `enter`. The numbers may come from a stranger's replay."""

    def is_out(self, seat: int) -> bool:
        """Whether this seat's player can do nothing until the next round."""
        return not self.is_playing(seat)

    def team_of(self, seat: int) -> int:
        """The team in which this seat plays the round, or 0."""
        return self.rules.team_of_seat(seat)

    def is_playing(self, seat: int) -> bool:
        """False for a seat that was taken too late to play this round."""
        return True

    def return_wait(self, seat: int) -> int:
        """For how many more ticks this seat's player is dead, if it is going to return."""
        return 0

    def set_lag(self, seat: int, lag: int) -> None:
        """Judge this seat's attacks by where the others were so many ticks ago, up to `max_lag`."""

    def needs_lag(self, seat: int, lag: int, held: int) -> bool:
        """Whether `set_lag` must be called before the input `held`, which has this lag, is used."""
        return False

    def seen_by(self, seat: int, predicted: Self) -> Self:
        """What a player's screen shows: its own fighters as predicted, and the rest as here.

        It is only for drawing, and may not be a state that can be played on.
        """
        return predicted

    def random_picks(self, seat: int, dice: Dice) -> Sequence[Order]:
        """Picks of the kind that setup is waiting for. They may be refused."""
        return ()

    def picked(self) -> list[list[str]]:
        """Each seat's characters, or an empty list in a game that has none."""
        return []

    def step_target(self, event: Event) -> Cell | None:
        """The cell stepped onto, if this event of the latest tick is a step."""
        return None


R = TypeVar("R", bound=Rules)


def with_keys(rules: R, section: str, **values: object) -> R:
    """A copy of the rules with other values for some keys of one section."""
    return replace(rules, **{section: replace(getattr(rules, section), **values)})


def with_own_bots(rules: Rules, seats: Sequence[Seat | None]) -> list[Seat | None]:
    """These players' seats, and after them those of the bots that the rules seat."""
    if not (levels := rules.own_bots):
        return list(seats)
    players = [*seats, *[None] * MAX_SEATS][: min(levels)]
    return [*players, *(Seat(BOT_NAMES[seat], level) for seat, level in levels.items())]


def described(rules: R, description: str) -> R:
    """A copy with this description, which must be empty in a game that has no such key."""
    return rules if description == rules.description else replace(rules, description=description)


def without_challenge(rules: R) -> R:
    return replace(rules, challenge=UNSET) if rules.challenge else rules


def renamed(rules: R, name: str) -> R:
    return replace(rules, name=name)
