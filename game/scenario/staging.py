"""Setting a scenario's stage: a match at its first tick of play, with everyone in place."""

from collections.abc import Iterable
from itertools import islice

from game.files.problems import either
from game.files.reading.reader import Reader
from game.scenario.keys import ArrowsScript, PaintScript, Script, StagedFighter
from game.sim.arena import OBSTACLE, OUTSIDE, TRAP, Arena
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.placement import starting_cells
from game.sim.dice import Dice
from game.sim.games import Match
from game.sim.grid import Cell, Direction
from game.sim.match import Seat
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAM_SIZE
from game.sim.paint.setup import take_the_field
from game.sim.ticks import ticks

_NOT_FLOOR = {OBSTACLE: "an obstacle", TRAP: "a trap", OUTSIDE: "off the map"}


def stage(script: Script, reader: Reader) -> Match:
    """Raises FileError if the reader has objections, by now or to anything staged."""
    if isinstance(script, ArrowsScript):
        return _stage_arrows(script, reader)
    return _stage_paint(script, reader)


def bot_levels(script: Script) -> list[str | None]:
    """For each seat, its bot's level, or None for a person."""
    players = _fighters(script) if isinstance(script, ArrowsScript) else script.players
    return [player.bot for player in players]


def _fighters(script: ArrowsScript) -> tuple[StagedFighter, ...]:
    bots = script.rules.bots
    return script.players or (StagedFighter(), *[StagedFighter(bot=bots.level)] * bots.count)


def _stage_arrows(script: ArrowsScript, reader: Reader) -> ArrowsMatch:
    players = _fighters(script)
    seats = [Seat("", player.bot or "") for player in players]
    match = ArrowsMatch.new(script.rules, script.seed, seats, online=script.online)
    placed = {f"players.{n}.at": one.at for n, one in enumerate(players, 1) if one.at}
    extra_lives = {f"extra_lives.{n}": cell for n, cell in enumerate(script.extra_lives, 1)}
    _check_cells(reader, match.arena, placed.items())
    _check_cells(reader, match.arena, extra_lives.items())
    reader.stop_if_wrong()

    match.extra_lives = sorted(script.extra_lives)
    # With dice of its own, so that the rest goes as in a played match with this seed.
    dice, unplaced = Dice.seeded(script.seed, 3), len(players) - len(placed)
    free = iter(starting_cells(match.arena, dice, unplaced, list(placed.values())))
    for (_, fighter), player in zip(match.living(), players, strict=True):
        if placed:
            fighter.at = player.at or next(free)
        if player.facing:
            fighter.facing = Direction[player.facing.upper()]
        if player.lives is not None:
            fighter.lives = player.lives
        if not fighter.lives:
            fighter.returns_at = ticks(script.rules.players.respawn_seconds)
    return match


def _stage_paint(script: PaintScript, reader: Reader) -> PaintMatch:
    match = PaintMatch.new(script.rules, script.seed)
    roster = list(script.rules.characters)
    spawns: dict[str, Cell] = {}
    for number, player in enumerate(script.players, 1):
        key = f"players.{number}"
        spawns |= {f"{key}.spawns.{n}": cell for n, cell in enumerate(player.spawns, 1)}
        for name in player.characters:
            if name not in roster:
                reader.object_to(f"{key}.characters", f"{name!r} is not one of {either(roster)}")
        if len(set(player.characters)) < len(player.characters):
            reader.object_to(f"{key}.characters", "a player's two characters must differ")
    _check_cells(reader, match.arena, spawns.items())
    reader.stop_if_wrong()

    dice = Dice.seeded(script.seed, 1)
    free = (cell for cell in dice.shuffled(match.arena.ground) if cell not in spawns.values())
    for team, player in zip(match.teams, script.players, strict=True):
        team.picks = list(player.characters or islice(dice.shuffled(roster), TEAM_SIZE))
        team.spawns = list(player.spawns or islice(free, TEAM_SIZE))
    take_the_field(match)
    match.phase = Phase.PLAY
    return match


def _check_cells(reader: Reader, arena: Arena, cells: Iterable[tuple[str, Cell]]) -> None:
    """Each must be floor, and named by one key only."""
    holders: dict[Cell, str] = {}
    for key, cell in cells:
        if what := _NOT_FLOOR.get(arena.at(cell)):
            corner = [arena.width - 1, arena.height - 1]
            reader.object_to(key, f"{list(cell)} is {what}; choose floor from [0, 0] to {corner}")
        elif holders.setdefault(cell, key) != key:
            reader.object_to(key, f"{list(cell)} is already taken by {holders[cell]}")
