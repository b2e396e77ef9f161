"""The keys of an Arrows challenge: its goal, and who and what starts where."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from game.sim.arena import CRATE, Arena
from game.sim.arrows.pickups import Kind
from game.sim.challenge.keys import Cells, Challenge, cell_flaws
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, listed
from game.sim.rules.keys import Section, Skill, Way, means, number
from game.text import message, plural_message


class Start(Section, frozen=True):
    at: Annotated[Cell, means("the cell, as [x, y]")]
    facing: Annotated[Way, means("the way it faces")] = "down"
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
        Literal["win", "kills", "survive", "reach", "crates", "collect", "crossfire", "waves"],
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
        if self.goal == "crates" and self.count > (most := arena.terrain.count(CRATE)):
            cause = message(
                "cannot be reached: the map has too few crates; lower it to {most}", most=most
            )
            yield Flaw(("challenge.count",), cause)
        if self.goal == "kills" and not dead_return and self.count > (most := len(self.bots)):
            cause = message(
                "cannot be reached: the dead do not return; lower it to {most}", most=most
            )
            yield Flaw(("challenge.count",), cause)
        if self.player and self.goal == "reach":
            start = arena.index(self.player.at)
            part = next(set(part) for part in arena.parts() if start in part)
            for key, cell in listed("challenge.cells", self.cells):
                if arena.index(cell) not in part:
                    cause = message(
                        "walls cut {cell} off from the player; open a way", cell=[*cell]
                    )
                    yield Flaw((key,), cause)

    def flaws(
        self, arena: Arena, time_limit: float, teams: int, defenders: int = 0
    ) -> Iterator[Flaw]:
        """`defenders` is how many may play against waves, or 0 if there are no waves."""
        yield from self.goal_flaws(arena, time_limit)
        people = {"challenge.player": self.player, "challenge.partner": self.partner}
        starts = {key: one for key, one in people.items() if one}
        starts |= {f"challenge.bots.{place}": one for place, one in enumerate(self.bots, 1)}
        if not self.player:
            cause = message("say where the player starts, as `player: {{at: [1, 1]}}`")
            yield Flaw(("challenge",), cause)
        if self.goal == "waves" and not defenders:
            yield Flaw(("challenge.goal",), message("the goal waves needs waves.first_bots"))
        if not (self.bots or defenders) and self.goal in ("win", "kills", "crossfire"):
            cause = message(
                "the goal {goal} needs bots, such as `bots: [{{at: [3, 3]}}]`", goal=self.goal
            )
            yield Flaw(("challenge.goal",), cause)
        if len(starts) > (room := min(defenders or MAX_SEATS, len(arena.ground))):
            cause = plural_message(
                "{count} fighter is too many; {room} can play",
                "{count} fighters are too many; {room} can play",
                len(starts),
                room=room,
            )
            yield Flaw(("challenge.bots",), cause)
        for key, start in starts.items():
            if start.team > teams:
                cause = message(
                    "there is no team {team}, since teams.count is {teams}; raise it",
                    team=start.team,
                    teams=teams,
                )
                yield Flaw((f"{key}.team",), cause)
        yield from cell_flaws(arena, [(f"{key}.at", one.at) for key, one in starts.items()])
        lying = listed("challenge.pickups", (one.at for one in self.pickups))
        yield from cell_flaws(arena, lying + listed("challenge.extra_lives", self.extra_lives))
