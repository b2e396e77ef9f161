"""The keys of a Paint scenario, and how its match is staged."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType, field

from game.sim.dice import Dice
from game.sim.frame import MAX_HANDICAP, ShortText
from game.sim.grid import Cell
from game.sim.interface import ProblemCollector
from game.sim.paint.board import Phase
from game.sim.paint.challenge_keys import unknown_character
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAM_SIZE, TEAMS, PaintRules
from game.sim.paint.setup import side_picks, take_the_field
from game.sim.paint.team import side_of
from game.sim.rules.flaws import listed
from game.sim.rules.keys import Section, Skill, number
from game.sim.script import Expected, Moment, Script, check_cells
from game.sim.ticks import Count

_TeamSized = Meta(min_length=1, max_length=TEAM_SIZE)
_Team = Annotated[int, number(1, TEAMS, "the player's team")]


class StagedTeam(Section, frozen=True):
    characters: Annotated[tuple[ShortText, ...], _TeamSized] = ()
    spawns: Annotated[tuple[Cell, ...], _TeamSized] = ()
    bot: Skill | None = None
    team: _Team | None = None
    handicap: Annotated[int, number(0, MAX_HANDICAP, "the player's steps of help")] = 0


class ExpectedTeam(Section, frozen=True):
    selected: tuple[Annotated[int, Meta(ge=1, le=TEAM_SIZE)], ...] | UnsetType = UNSET
    cells: Count | UnsetType = UNSET
    at: Annotated[tuple[Cell | None, ...], _TeamSized] | UnsetType = UNSET
    team: _Team | UnsetType = UNSET
    hill_seconds: Moment | UnsetType = UNSET


class ExpectedOfPaint(Expected, frozen=True):
    players: tuple[ExpectedTeam, ...] | UnsetType = UNSET
    hill: tuple[Cell, ...] | UnsetType = UNSET


class PaintScript(Script, frozen=True):
    rules: PaintRules = field(default_factory=PaintRules)
    players: Annotated[
        tuple[StagedTeam, ...], Meta(min_length=1, max_length=TEAMS * TEAM_SIZE)
    ] = ()
    expect: tuple[ExpectedOfPaint, ...] = ()

    def seated(self) -> tuple[StagedTeam, ...]:
        return self.players or (StagedTeam(),) * self.rules.most_players

    def stage(self, problems: ProblemCollector) -> PaintMatch:
        match = PaintMatch.new(self.rules, self.seed)
        players, each = self.seated(), match.characters_each
        if len(players) != match.capacity:
            cause = f"must list {match.capacity}, not {len(players)}"
            problems.object_to("players", f"{cause}, since teams.size is {self.rules.teams.size}")
            problems.stop_if_wrong()
        spawns: dict[str, Cell] = {}
        for seat, staged in enumerate(players):
            key = f"players.{seat + 1}"
            spawns.update(listed(f"{key}.spawns", staged.spawns))
            match.players[seat].picks = list(staged.characters)
            for name, cause in _mistakes(match, seat, staged):
                problems.object_to(f"{key}.{name}", cause)
        check_cells(problems, match.arena, spawns.items())
        problems.stop_if_wrong()

        dice = Dice.seeded(self.seed, 1)
        free = (cell for cell in dice.shuffled(match.arena.ground) if cell not in spawns.values())
        for seat, (player, staged) in enumerate(zip(match.players, players, strict=True)):
            picked = side_picks(match, seat)
            kinds = (kind for kind in dice.shuffled(self.rules.pickable) if kind not in picked)
            player.picks = list(staged.characters or islice(kinds, each))
            player.spawns = list(staged.spawns or islice(free, each))
            match.set_handicap(seat, staged.handicap)
        take_the_field(match)
        match.phase = Phase.PLAY
        return match


def _mistakes(match: PaintMatch, seat: int, staged: StagedTeam) -> Iterator[tuple[str, str]]:
    """The keys of a player that are wrong, and why. Its characters are in the match already."""
    roster, each, team = match.rules.pickable, match.characters_each, match.team_of(seat)
    for key, items in (("characters", staged.characters), ("spawns", staged.spawns)):
        if len(items) not in (0, each):
            size = match.rules.teams.size
            yield key, f"with teams.size {size}, a player has {each}, not {len(items)}"
    for name in staged.characters:
        if name not in roster:
            yield "characters", unknown_character(name, roster)
    picks = side_picks(match, seat)
    if staged.characters and len(set(picks)) < len(picks):
        yield "characters", f"a {'team' if team else 'player'}'s two characters must differ"
    if staged.team not in (None, side_of(seat) + 1):
        yield "team", "players 1 and 3 are team 1, and players 2 and 4 are team 2"
