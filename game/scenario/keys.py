"""The keys of a scenario file."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from game.sim.arrows.rules import MAX_LIVES, ArrowsRules, Level
from game.sim.frame import MAX_SEATS, ShortText
from game.sim.grid import Cell
from game.sim.paint.rules import TEAM_SIZE, TEAMS, PaintRules
from game.sim.rule_keys import Rows, Section, Skill, Version, number, seconds
from game.sim.ticks import Count

MAX_SECONDS = 100_000

Moment = Annotated[float, seconds(MAX_SECONDS, "the time since play began")]
PlayerNumber = Annotated[int, number(1, MAX_SEATS, "a player, counted from 1")]
Lives = Annotated[int, number(0, MAX_LIVES, "0 for a corpse")]
Way = Literal["up", "down", "left", "right"]
Key = Literal[Way, "action", "aim", "switch"]
_TeamSized = Meta(min_length=TEAM_SIZE, max_length=TEAM_SIZE)


class Hold(Section, frozen=True):
    player: PlayerNumber
    start: Moment = field(name="from")
    end: Moment = field(name="to")
    keys: tuple[Key, ...] = field(name="hold")


class StagedFighter(Section, frozen=True):
    at: Cell | None = None
    facing: Way | None = None
    lives: Lives | None = None
    bot: Level | None = None


class StagedTeam(Section, frozen=True):
    characters: Annotated[tuple[ShortText, ...], _TeamSized] = ()
    spawns: Annotated[tuple[Cell, ...], _TeamSized] = ()
    bot: Skill | None = None


# What may be expected. It has types so that a misspelt key is a mistake and not a pass.


class ExpectedResult(Section, frozen=True):
    winner: PlayerNumber | UnsetType | None = UNSET
    seconds: Moment | UnsetType = UNSET


class ExpectedFighter(Section, frozen=True):
    at: Cell | UnsetType = UNSET
    facing: Way | UnsetType = UNSET
    lives: Lives | UnsetType = UNSET
    kills: Count | UnsetType = UNSET


class ExpectedTeam(Section, frozen=True):
    selected: tuple[Annotated[int, Meta(ge=1, le=TEAM_SIZE)], ...] | UnsetType = UNSET
    cells: Count | UnsetType = UNSET
    at: tuple[Cell | None, Cell | None] | UnsetType = UNSET


class Expected(Section, frozen=True):
    seconds: Moment
    map: Rows | UnsetType = UNSET
    result: ExpectedResult | UnsetType | None = UNSET


class ExpectedOfArrows(Expected, frozen=True):
    players: tuple[ExpectedFighter, ...] | UnsetType = UNSET
    extra_lives: tuple[Cell, ...] | UnsetType = UNSET


class ExpectedOfPaint(Expected, frozen=True):
    players: tuple[ExpectedTeam, ...] | UnsetType = UNSET


class _Script(Section, frozen=True):
    version: Version = 1
    seed: Annotated[int, number(0, 2**53 - 1, "decides all that is random")] = 1
    online: bool = False
    inputs: tuple[Hold, ...] = ()


class ArrowsScript(_Script, frozen=True):
    rules: ArrowsRules = ArrowsRules()
    players: Annotated[tuple[StagedFighter, ...], Meta(min_length=1, max_length=MAX_SEATS)] = ()
    extra_lives: tuple[Cell, ...] = ()
    expect: tuple[ExpectedOfArrows, ...] = ()


class PaintScript(_Script, frozen=True):
    rules: PaintRules = field(default_factory=PaintRules)
    players: Annotated[tuple[StagedTeam, ...], Meta(min_length=TEAMS, max_length=TEAMS)] = (
        StagedTeam(),
    ) * TEAMS
    expect: tuple[ExpectedOfPaint, ...] = ()


Script = ArrowsScript | PaintScript
SCRIPTS: dict[str, type[Script]] = {"arrows": ArrowsScript, "paint": PaintScript}
