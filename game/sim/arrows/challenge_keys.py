"""The keys of an Arrows challenge: its goal, and who and what starts where."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from game.sim.arena import CRATE, Arena
from game.sim.arrows.pickups import Kind
from game.sim.challenge.keys import Cells, Challenge
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, cell_flaws, listed
from game.sim.rules.keys import Section, Skill, means, number


class Start(Section, frozen=True):
    at: Annotated[Cell, means("the cell, as [x, y]")]
    facing: Annotated[Literal["up", "down", "left", "right"], means("the way it faces")] = "down"
    lives: Annotated[int, number(0, 99, "0 for players.lives")] = 0
    team: Annotated[int, number(0, MAX_TEAMS, "with teams; else 1 for people, 2 for bots")] = 0


class BotStart(Start, frozen=True):
    level: Annotated[
        Literal["still", "turret", "patrol", "classic", Skill], means("how it plays")
    ] = "classic"


class LyingPickup(Section, frozen=True):
    at: Annotated[Cell, means("the cell, as [x, y]")]
    kind: Annotated[Kind, means("which pickup")]


class ArrowsChallenge(Challenge, frozen=True):
    goal: Annotated[
        Literal["win", "kills", "survive", "reach", "crates", "collect", "crossfire"],
        means("what wins it"),
    ] = "win"
    player: Annotated[Start, means("where the player starts")] | None = None
    partner: Annotated[Start, means("where a second person starts, if two may play")] | None = None
    bots: Annotated[
        tuple[BotStart, ...], Meta(max_length=MAX_SEATS - 1), means("the bots and their starts")
    ] = ()
    pickups: Annotated[
        tuple[LyingPickup, ...], Meta(max_length=32), means("pickups that lie there at the start")
    ] = ()
    extra_lives: Annotated[Cells, means("extra lives that lie there at the start")] = ()

    @property
    def most_people(self) -> int:
        return 2 if self.partner else 1

    def remarks(self, arena: Arena, time_limit: float, *, dead_return: bool) -> Iterator[Flaw]:
        yield from self.key_remarks(("stray", "cells", "lead"), time_limit)
        crates = arena.terrain.count(CRATE)
        yield from self.count_remarks("crates", crates, "the map has too few crates")
        if not dead_return:
            yield from self.count_remarks("kills", len(self.bots), "the dead do not return")
        if self.player and self.goal == "reach":
            start = arena.index(self.player.at)
            part = next(set(part) for part in arena.parts() if start in part)
            for key, cell in listed("challenge.cells", self.cells):
                if arena.index(cell) not in part:
                    yield Flaw((key,), f"walls cut {list(cell)} off from the player; open a way")

    def flaws(self, arena: Arena, time_limit: float, teams: int) -> Iterator[Flaw]:
        yield from self.goal_flaws(arena, time_limit)
        people = {"challenge.player": self.player, "challenge.partner": self.partner}
        starts = {key: one for key, one in people.items() if one}
        starts |= {f"challenge.bots.{place}": one for place, one in enumerate(self.bots, 1)}
        if not self.player:
            yield Flaw(("challenge",), "say where the player starts, as `player: {at: [1, 1]}`")
        if not self.bots and self.goal in ("win", "kills", "crossfire"):
            cause = f"the goal {self.goal} needs bots, such as `bots: [{{at: [3, 3]}}]`"
            yield Flaw(("challenge.goal",), cause)
        if len(starts) > (room := min(MAX_SEATS, len(arena.ground))):
            yield Flaw(("challenge.bots",), f"{len(starts)} fighters are too many; {room} can play")
        for key, start in starts.items():
            if start.team > teams:
                cause = f"there is no team {start.team}, since teams.count is {teams}; raise it"
                yield Flaw((f"{key}.team",), cause)
        yield from cell_flaws(arena, [(f"{key}.at", one.at) for key, one in starts.items()])
        lying = listed("challenge.pickups", (one.at for one in self.pickups))
        yield from cell_flaws(arena, lying + listed("challenge.extra_lives", self.extra_lives))
