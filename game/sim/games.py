"""The table of games. It is the only shared module of `sim` that imports a game's package."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.referee import ArrowsReferee
from game.sim.arrows.rules import ArrowsRules
from game.sim.arrows.script import ArrowsScript
from game.sim.challenge.attempt import Referee
from game.sim.interface import Match as Match
from game.sim.interface import Rules as Rules
from game.sim.match import Seat
from game.sim.paint.match import PaintMatch
from game.sim.paint.referee import PaintReferee
from game.sim.paint.rules import PaintRules
from game.sim.paint.script import PaintScript
from game.sim.script import Script

T = TypeVar("T")


class Game(NamedTuple):
    """The types that make up one game. Without a `script` it has no scenario files."""

    rules: type[Rules]
    match: type[Match]
    script: type[Script] | None = None
    referee: Referee | None = None
    """Without one it has no challenges."""


GAMES: dict[str, Game] = {
    "arrows": Game(ArrowsRules, ArrowsMatch, ArrowsScript, ArrowsReferee()),
    "paint": Game(PaintRules, PaintMatch, PaintScript, PaintReferee()),
}
"""By mode. The first is the default game."""


class _Column(Mapping[str, T]):
    """A live view of one column of `GAMES`, without the games that leave it empty."""

    def __init__(self, cell: Callable[[Game], T | None]) -> None:
        self._cell = cell

    def __getitem__(self, mode: str) -> T:
        if (value := self._cell(GAMES[mode])) is None:
            raise KeyError(mode)
        return value

    def __iter__(self) -> Iterator[str]:
        return (mode for mode, game in GAMES.items() if self._cell(game) is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)


RULES: Mapping[str, type[Rules]] = _Column(lambda game: game.rules)
SCRIPTS: Mapping[str, type[Script]] = _Column(lambda game: game.script)


def default_mode() -> str:
    """The game that is played when none is named."""
    return next(iter(GAMES))


def new_match(
    rules: Rules,
    seed: int,
    seats: Sequence[Seat | None],
    *,
    online: bool = False,
    rematch_of: Match | None = None,
) -> Match:
    return GAMES[rules.mode].match.start(rules, seed, seats, online=online, rematch_of=rematch_of)
