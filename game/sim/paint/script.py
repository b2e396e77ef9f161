"""The keys of a Paint scenario, and how its match is staged."""

from itertools import islice
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType, field

from game.sim.dice import Dice
from game.sim.frame import ShortText
from game.sim.grid import Cell
from game.sim.interface import ProblemCollector
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAM_SIZE, TEAMS, PaintRules
from game.sim.paint.setup import take_the_field
from game.sim.rule_keys import Section, Skill
from game.sim.script import Expected, Script, check_cells
from game.sim.ticks import Count
from game.sim.wording import either

_TeamSized = Meta(min_length=TEAM_SIZE, max_length=TEAM_SIZE)


class StagedTeam(Section, frozen=True):
    characters: Annotated[tuple[ShortText, ...], _TeamSized] = ()
    spawns: Annotated[tuple[Cell, ...], _TeamSized] = ()
    bot: Skill | None = None


class ExpectedTeam(Section, frozen=True):
    selected: tuple[Annotated[int, Meta(ge=1, le=TEAM_SIZE)], ...] | UnsetType = UNSET
    cells: Count | UnsetType = UNSET
    at: tuple[Cell | None, Cell | None] | UnsetType = UNSET


class ExpectedOfPaint(Expected, frozen=True):
    players: tuple[ExpectedTeam, ...] | UnsetType = UNSET


class PaintScript(Script, frozen=True):
    rules: PaintRules = field(default_factory=PaintRules)
    players: Annotated[tuple[StagedTeam, ...], Meta(min_length=TEAMS, max_length=TEAMS)] = (
        StagedTeam(),
    ) * TEAMS
    expect: tuple[ExpectedOfPaint, ...] = ()

    def seated(self) -> tuple[StagedTeam, ...]:
        return self.players

    def stage(self, problems: ProblemCollector) -> PaintMatch:
        match = PaintMatch.new(self.rules, self.seed)
        roster = list(self.rules.characters)
        spawns: dict[str, Cell] = {}
        for number, player in enumerate(self.players, 1):
            key = f"players.{number}"
            spawns |= {f"{key}.spawns.{n}": cell for n, cell in enumerate(player.spawns, 1)}
            for name in player.characters:
                if name not in roster:
                    problems.object_to(
                        f"{key}.characters", f"{name!r} is not one of {either(roster)}"
                    )
            if len(set(player.characters)) < len(player.characters):
                problems.object_to(f"{key}.characters", "a player's two characters must differ")
        check_cells(problems, match.arena, spawns.items())
        problems.stop_if_wrong()

        dice = Dice.seeded(self.seed, 1)
        free = (cell for cell in dice.shuffled(match.arena.ground) if cell not in spawns.values())
        for team, player in zip(match.teams, self.players, strict=True):
            team.picks = list(player.characters or islice(dice.shuffled(roster), TEAM_SIZE))
            team.spawns = list(player.spawns or islice(free, TEAM_SIZE))
        take_the_field(match)
        match.phase = Phase.PLAY
        return match
