"""A match of Paint, from the first pick to its result."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from game.sim.arena import FLOOR
from game.sim.dice import Dice
from game.sim.frame import Frame, Order, PickCharacter, PickSpawn
from game.sim.grid import Cell
from game.sim.interface import Match
from game.sim.match import Event, Result, Seat, sole_leader
from game.sim.paint.abilities import act
from game.sim.paint.board import Board, Phase, Strokes
from game.sim.paint.commands import obey
from game.sim.paint.events import Painted, SetOff
from game.sim.paint.fates import arrive, revive
from game.sim.paint.rules import TEAM_SIZE, TEAMS, PaintRules
from game.sim.paint.setup import set_up
from game.sim.paint.team import Team
from game.sim.ticks import ticks


class PaintMatch(Board, tag="paint"):
    @classmethod
    def new(cls, rules: PaintRules, seed: int, rematch_of: Board | None = None) -> Self:
        """A match at its character pick, or a rematch at its spawn pick."""
        arena = rules.make_arena(seed)
        # Worked out now, since on a large arena it would hold up the tick of the first spawn pick.
        _ = arena.ground
        match = cls(rules, arena, bytearray(len(arena.terrain)), (Team(), Team()))
        if rematch_of and rematch_of.phase > Phase.CHARACTERS:
            for team, before in zip(match.teams, rematch_of.teams, strict=True):
                team.picks = before.picks.copy()
            match.phase = Phase.SPAWNS
        return match

    @classmethod
    def start(
        cls,
        rules: PaintRules,
        seed: int,
        seats: Sequence[Seat | None],
        *,
        online: bool,
        rematch_of: Match | None,
    ) -> Self:
        return cls.new(rules, seed, rematch_of if isinstance(rematch_of, PaintMatch) else None)

    @property
    def capacity(self) -> int:
        return TEAMS

    @property
    def in_play(self) -> bool:
        return self.phase is Phase.PLAY

    @property
    def is_picking(self) -> bool:
        return self.phase <= Phase.SPAWNS

    def random_picks(self, seat: int, dice: Dice) -> Sequence[Order]:
        if self.phase is Phase.CHARACTERS:
            return [PickCharacter(seat, dice.choice(self.rules.pickable))]
        return [PickSpawn(seat, dice.choice(self.arena.ground))]

    def picked(self) -> list[list[str]]:
        return [team.picks for team in self.teams]

    def step_target(self, event: Event) -> Cell | None:
        if isinstance(event, SetOff):
            return self.teams[event.seat].characters[event.who].holds
        return None

    def step(self, frame: Frame) -> list[Event]:
        """Advance one tick. The order of these phases is a rule of the game."""
        if self.result:
            return []
        if self.phase is not Phase.PLAY:
            return set_up(self, frame.orders)
        strokes: Strokes = []
        events = [
            *obey(self, frame.for_every_seat()),
            *arrive(self, strokes),
            *act(self, strokes),
            *self._dry(strokes),
            *revive(self),
        ]
        self.tick += 1
        self.result = self._judge()
        return events

    def enter(self, number: int, seat: Seat) -> list[Event]:
        """Nobody enters a match under way: a newcomer plays the next."""
        return []

    def leave(self, number: int) -> None:
        self.result = self.result or Result(1 - number, self.tick, "forfeit")

    def copy(self) -> Self:
        twin = copy(self)
        twin.paint = self.paint.copy()
        twin.teams = self.teams[0].copy(), self.teams[1].copy()
        twin.bombs = self.bombs.copy()
        return twin

    def describe(self) -> dict[str, Any]:
        signs = zip(self.arena.terrain, self.paint, strict=True)
        return {
            "map": self.arena.rows(
                bytes(ord("0") + owner if owner else kind for kind, owner in signs)
            ),
            "players": [team.describe() for team in self.teams],
            "result": self.result.describe() if self.result else None,
        }

    def is_whole(self) -> bool:
        return (
            self.arena.is_whole()
            and len(self.arena.ground) >= TEAMS * TEAM_SIZE
            and len(self.paint) == len(self.arena.terrain)
            and max(self.paint) <= TEAMS
            and (self.result is None or (self.result.winner or 0) < TEAMS)
            and all(self._is_whole_team(seat, team) for seat, team in enumerate(self.teams))
        )

    def _is_whole_team(self, seat: int, team: Team) -> bool:
        fielded = self.phase >= Phase.COUNTDOWN
        places = [(one.seat, one.who, one.kind, one.spawn) for one in team.characters]
        picked = zip(team.picks, team.spawns, strict=False)
        return (
            all(kind in self.rules.characters for kind in team.picks)
            and all(self.arena.at(spawn) == FLOOR for spawn in team.spawns)
            and (self.phase is Phase.CHARACTERS or len(team.picks) == TEAM_SIZE)
            and len(places) == fielded * TEAM_SIZE
            and (not fielded or places == [(seat, who, *pick) for who, pick in enumerate(picked)])
            and all(one.facing and (one.alive or not one.selected) for one in team.characters)
            and team.cells == self.paint.count(seat + 1)
        )

    def _dry(self, strokes: Strokes) -> list[Event]:
        """Only floor takes paint, and a cell that both teams paint stays as it was."""
        events: list[Event] = []
        rivals = {(1 - seat, cell) for seat, cell in strokes}
        for seat, cell in strokes:
            if self.arena.at(cell) == FLOOR and (seat, cell) not in rivals:
                index = self.arena.index(cell)
                if owner := self.paint[index]:
                    self.teams[owner - 1].cells -= 1
                self.paint[index] = seat + 1
                self.teams[seat].cells += 1
                events.append(Painted(seat, cell))
        return events

    def _judge(self) -> Result | None:
        standing = [seat for seat, team in enumerate(self.teams) if not self._wiped_out(team)]
        if len(standing) == 1:
            return Result(standing[0], self.tick, "wipeout")
        if standing and self.tick < ticks(self.rules.round.time_limit_seconds):
            return None
        leader = sole_leader({seat: team.cells for seat, team in enumerate(self.teams)})
        return Result(leader, self.tick, "time_limit" if standing else "wipeout")

    def _wiped_out(self, team: Team) -> bool:
        first, second = team.characters
        if first.alive or second.alive:
            return False
        wipeout = self.rules.round.wipeout
        return wipeout == "both_down" or (
            wipeout == "same_moment" and first.died_at == second.died_at
        )
