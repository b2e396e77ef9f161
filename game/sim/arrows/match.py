"""A round of Arrows."""

from bisect import insort
from collections.abc import Sequence
from copy import copy
from typing import Annotated, Any, Self

from msgspec import Meta

from game.sim.arena import FLOOR, Arena
from game.sim.arrows.events import (
    Blocked,
    Bumped,
    CountedDown,
    Died,
    Entered,
    Hit,
    LifeDropped,
    LifeTaken,
    Shot,
    Stepped,
)
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.placement import starting_cells
from game.sim.arrows.rules import ArrowsRules
from game.sim.arrows.teams import deal_teams, team_for
from game.sim.arrows.trail import Trail, came_straight, extended, targets, without
from game.sim.defaults import BaseMatch
from game.sim.dice import Dice
from game.sim.frame import ACTION, MAX_SEATS, MAX_TEAMS, Frame, Lag
from game.sim.grid import DIRECTIONS, Cell, Direction, ahead, among, reading_order
from game.sim.interface import Match
from game.sim.match import Ending, Event, Result, Seat, sole_leader
from game.sim.steps import settle
from game.sim.ticks import TICKS_PER_SECOND, Count, at_least_a_tick, ticks, ticks_or_never

_Living = list[tuple[int, Fighter]]


class ArrowsMatch(BaseMatch, tag="arrows"):
    rules: ArrowsRules
    arena: Arena
    dice: Dice
    dead_return: bool
    fighters: Annotated[list[Fighter | None], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)]
    """By seat."""
    extra_lives: list[Cell]
    """Sorted."""
    had_humans: bool = False
    tick: Count = 0
    result: Result | None = None
    countdown: Count = 0
    """How many ticks are left before the first one of play."""
    leavers_kills: Annotated[tuple[Count, ...], Meta(max_length=MAX_TEAMS)] = ()
    """For each team, the kills of those who have left it. Empty until someone has."""
    lags: Annotated[tuple[Lag, ...], Meta(max_length=MAX_SEATS)] = ()
    """By seat. Empty while nobody has one."""
    trail: Trail = ()
    """Kept only while someone has a lag."""

    @classmethod
    def new(
        cls, rules: ArrowsRules, seed: int, seats: Sequence[Seat | None], *, online: bool
    ) -> Self:
        respawn = rules.round.respawn
        dead_return = respawn == "always" or (respawn == "online" and online)
        nobody: list[Fighter | None] = [None] * MAX_SEATS
        match = cls(rules, rules.make_arena(seed), Dice.seeded(seed, 1), dead_return, nobody, [])
        taken = [(number, seat) for number, seat in enumerate(seats[: match.capacity]) if seat]
        cells = starting_cells(match.arena, match.dice, len(taken))
        teams = deal_teams([seat.team for _, seat in taken], rules.teams.count)
        for (number, seat), cell, team in zip(taken, cells, teams, strict=True):
            match.place(number, cell, human=not seat.bot, from_tick=0).team = team
        match.countdown = ticks(rules.round.countdown_seconds)
        return match

    @classmethod
    def start(
        cls,
        rules: ArrowsRules,
        seed: int,
        seats: Sequence[Seat | None],
        *,
        online: bool,
        rematch_of: Match | None,
    ) -> Self:
        return cls.new(rules, seed, seats, online=online)

    @property
    def capacity(self) -> int:
        return min(MAX_SEATS, len(self.arena.ground))

    @property
    def in_play(self) -> bool:
        return not self.countdown

    def living(self) -> _Living:
        return [(seat, f) for seat, f in enumerate(self.fighters) if f is not None and f.lives]

    def step(self, frame: Frame) -> list[Event]:
        """Advance one tick. The order of these phases is a rule of the game."""
        if self.result:
            return []
        if self.countdown:
            return self._count_down()
        if self.lags:
            self.trail = extended(self.trail, self.fighters, self.rules.max_lag)
        inputs, living = frame.for_every_seat(), self.living()
        events = [
            *self._move(living, inputs),
            *self._collect_extra_lives(living),
            *self._shoot(living, inputs),
            *self._return_the_dead(),
            *self._drop_extra_life(),
        ]
        self.tick += 1
        self.result = self._judge()
        return events

    def enter(self, number: int, seat: Seat) -> list[Event]:
        """Let a newcomer in, unless the round is under way and its dead do not return."""
        if self.result or (self.tick and not self.dead_return):
            return []
        team = team_for(seat.team, self.rules.teams.count, self._teams())
        events = self._bring_in(number, human=not seat.bot, from_tick=self.tick)
        if fighter := self.fighters[number]:
            fighter.team = team
        return events

    def leave(self, number: int) -> None:
        if (fighter := self.fighters[number]) and fighter.team:
            kills = list(self.leavers_kills or [0] * MAX_TEAMS)
            kills[fighter.team - 1] += fighter.kills
            self.leavers_kills = tuple(kills)
        self.fighters[number] = None
        self.trail = without(self.trail, number)
        self.set_lag(number, 0)

    def lag_of(self, seat: int) -> int:
        return self.lags[seat] if self.lags else 0

    def set_lag(self, seat: int, lag: int) -> None:
        lags = list(self.lags or [0] * MAX_SEATS)
        lags[seat] = min(lag, self.rules.max_lag)
        self.lags, self.trail = (tuple(lags), self.trail) if any(lags) else ((), ())

    def needs_lag(self, seat: int, lag: int, held: int) -> bool:
        """A seat's first lag starts the trail. After that, only a shot needs the exact one."""
        fighter, known = self.fighters[seat], self.lag_of(seat)
        if self.result or not fighter or min(lag, self.rules.max_lag) == known:
            return False
        return not known or bool(held & ACTION and fighter.lives and self.tick >= fighter.next_shot)

    def seen_by(self, seat: int, predicted: Self) -> Self:
        """Its clock is the predicted one, on which the others' waits have as long to go as here."""
        view, lead = self.copy(), predicted.tick - self.tick
        view.tick, view.countdown = predicted.tick, predicted.countdown
        view.fighters = [one and one.delayed(lead) for one in self.fighters]
        own, moved = self.fighters[seat], copy(predicted.fighters[seat])
        if own and own.lives and moved and moved.lives:
            moved.lives, moved.kills = own.lives, own.kills
            view.fighters[seat] = moved
        return view

    def team_of(self, seat: int) -> int:
        fighter = self.fighters[seat]
        return fighter.team if fighter else 0

    def team_kills(self) -> dict[int, int]:
        """The score of each team that has players, in the teams' order."""
        left = self.leavers_kills or (0,) * MAX_TEAMS
        kills = {team: left[team - 1] for team in sorted(self._teams())}
        for fighter in self.fighters:
            if fighter and fighter.team:
                kills[fighter.team] += fighter.kills
        return kills

    def can_hurt(self, shooter: int, victim: int) -> bool:
        """False between team-mates, unless friendly fire is on."""
        return self.rules.teams.friendly_fire or not self.are_team_mates(shooter, victim)

    def are_team_mates(self, one: int, other: int) -> bool:
        return 0 < self.team_of(one) == self.team_of(other)

    def is_playing(self, seat: int) -> bool:
        return self.fighters[seat] is not None

    def return_wait(self, seat: int) -> int:
        fighter = self.fighters[seat]
        if fighter and not fighter.lives and self.dead_return and not self.result:
            return max(0, fighter.returns_at - self.tick)
        return 0

    def place(self, seat: int, cell: Cell, *, human: bool, from_tick: int) -> Fighter:
        """Stand a seat's fighter on a cell, with fresh lives and no wait. Kills and team stay."""
        players, before = self.rules.players, self.fighters[seat]
        self.had_humans |= human
        self.fighters[seat] = fighter = Fighter(
            cell,
            self.dice.choice(DIRECTIONS),
            players.lives,
            human,
            kills=before.kills if before else 0,
            shield_until=from_tick + ticks(players.spawn_shield_seconds),
            team=self.team_of(seat),
        )
        return fighter

    def trace(self, origin: Cell, direction: Direction) -> tuple[Cell, int | None]:
        """The cell that would stop an arrow, and the seat of the fighter on it, if one is."""
        return self._trace(origin, direction, self._standing())

    def step_target(self, event: Event) -> Cell | None:
        fighter = self.fighters[event.seat] if isinstance(event, Stepped) else None
        return fighter.at if fighter else None

    def copy(self) -> Self:
        twin = copy(self)
        twin.dice = copy(self.dice)
        twin.fighters = [copy(fighter) for fighter in self.fighters]
        twin.extra_lives = self.extra_lives.copy()
        return twin

    def describe(self) -> dict[str, Any]:
        players = [fighter.describe() if fighter else None for fighter in self.fighters]
        while players and players[-1] is None:
            players.pop()
        return {
            "map": self.arena.rows(),
            "players": players,
            "extra_lives": [list(cell) for cell in self.extra_lives],
            "result": self.result.describe() if self.result else None,
        }

    def is_whole(self) -> bool:
        fighters = [fighter for fighter in self.fighters if fighter]
        cells = [*self.extra_lives, *(fighter.at for fighter in fighters)]
        return (
            self.arena.is_whole()
            and all(self.arena.at(cell) == FLOOR for cell in cells)
            and all(fighter.facing for fighter in fighters)
            and self.extra_lives == sorted(set(self.extra_lives))
            and len(self.leavers_kills) in (0, MAX_TEAMS)
            and all(
                bool(self.rules.teams.count) <= fighter.team <= self.rules.teams.count
                for fighter in fighters
            )
            and self.countdown <= ticks(self.rules.round.countdown_seconds)
            and self._has_whole_trail()
        )

    def _has_whole_trail(self) -> bool:
        if not self.lags:
            return not self.trail
        living = [seat for seat, _ in self.living()]
        return (
            len(self.lags) == MAX_SEATS
            and 0 < max(self.lags) <= self.rules.max_lag
            and len(self.trail) <= self.rules.max_lag
            and all(
                seat in living and self.arena.at(cell) == FLOOR
                for row in self.trail
                for seat, cell in enumerate(row)
                if cell
            )
        )

    def _standing(self) -> dict[Cell, int]:
        return {fighter.at: seat for seat, fighter in self.living()}

    def _trace(
        self, origin: Cell, direction: Direction, standing: dict[Cell, int]
    ) -> tuple[Cell, int | None]:
        cell = origin
        for cell in self.arena.ray(origin, direction):
            if cell in standing:
                return cell, standing[cell]
        return ahead(cell, direction), None

    def _teams(self) -> list[int]:
        """The team of each fighter that has one, dead or alive."""
        return [fighter.team for fighter in self.fighters if fighter and fighter.team]

    def _count_down(self) -> list[Event]:
        seconds, rest = divmod(self.countdown, TICKS_PER_SECOND)
        is_first = self.countdown == ticks(self.rules.round.countdown_seconds)
        self.countdown -= 1
        if not self.countdown:
            return [CountedDown(0)]
        return [CountedDown(seconds + bool(rest))] if is_first or not rest else []

    def _move(self, living: _Living, inputs: bytes) -> list[Event]:
        tick = self.tick
        stepping = [
            (seat, fighter)
            for seat, fighter in living
            # Most ticks find most fighters idle, and steering them would change nothing.
            if (inputs[seat] or fighter.last_direction or fighter.kept_direction)
            and fighter.steer(inputs[seat], tick)
        ]
        if not stepping:
            return []
        wishes = {fighter.at: ahead(fighter.at, fighter.facing) for _, fighter in stepping}
        going = settle(
            {origin: target for origin, target in wishes.items() if self.arena.at(target) == FLOOR},
            (fighter.at for _, fighter in living),
        )
        events: list[Event] = []
        for seat, fighter in stepping:
            if fighter.at in going:
                events.append(Stepped(seat, fighter.at))
                fighter.at = going[fighter.at]
                fighter.next_step = tick + at_least_a_tick(self.rules.players.step_seconds)
            else:
                events.append(Bumped(seat, fighter.facing))
        return events

    def _collect_extra_lives(self, living: _Living) -> list[Event]:
        events: list[Event] = []
        for seat, fighter in living if self.extra_lives else ():
            if among(fighter.at, self.extra_lives):
                self.extra_lives.remove(fighter.at)
                fighter.lives += fighter.lives < self.rules.players.max_lives
                events.append(LifeTaken(seat, fighter.at))
        return events

    def _shoot(self, living: _Living, inputs: bytes) -> list[Event]:
        events: list[Event] = []
        hit_by: dict[int | None, list[int]] = {}
        for seat, fighter in living:
            if inputs[seat] & ACTION and self.tick >= fighter.next_shot:
                fighter.next_shot = self.tick + ticks(self.rules.players.shot_cooldown_seconds)
                fighter.shield_until = 0
                end, victim = self._trace_shot(seat, fighter)
                hit_by.setdefault(victim, []).append(seat)
                events.append(Shot(seat, fighter.at, fighter.facing, end))
        # Lives go only once every arrow is traced, so two fighters can kill each other.
        for seat, fighter in living if hit_by else ():
            if seat in hit_by:
                events += self._wound(seat, fighter, hit_by[seat])
        return events

    def _trace_shot(self, seat: int, shooter: Fighter) -> tuple[Cell, int | None]:
        origin, direction = shooter.at, shooter.facing
        if not (lag := self.lag_of(seat)):
            return self.trace(origin, direction)
        seen = targets(self.trail, lag, seat)
        # On the shooter's screen that fighter blocked its step, and is still right in front of it.
        if origin in seen and came_straight(self.trail, lag, seat, origin, direction):
            return origin, seen[origin]
        return self._trace(origin, direction, seen)

    def _wound(self, seat: int, fighter: Fighter, shooters: list[int]) -> list[Event]:
        shooters = [shooter for shooter in shooters if self.can_hurt(shooter, seat)]
        if not shooters:
            return [Blocked(seat, fighter.at)]
        mates = tuple(shooter for shooter in shooters if self.are_team_mates(shooter, seat))
        hit = Hit(seat, fighter.at, self.tick < fighter.shield_until, tuple(shooters), mates)
        if not hit.shielded:
            fighter.lives = max(0, fighter.lives - len(shooters))
        if fighter.lives:
            return [hit]
        self.trail = without(self.trail, seat)
        fighter.returns_at = self.tick + ticks(self.rules.players.respawn_seconds)
        for shooter, killer in enumerate(self.fighters):
            if killer and shooter in shooters and shooter not in mates:
                killer.kills += 1
        return [hit, Died(seat, fighter.at, tuple(shooters), mates)]

    def _return_the_dead(self) -> list[Event]:
        if not self.dead_return:
            return []
        due = [
            (reading_order(fighter.at), seat, fighter.human)
            for seat, fighter in enumerate(self.fighters)
            if fighter and not fighter.lives and self.tick >= fighter.returns_at
        ]
        # By the corpses' cells, so that seat order does not decide who gets which random cell.
        return [
            event
            for _, seat, human in sorted(due)
            for event in self._bring_in(seat, human=human, from_tick=self.tick + 1)
        ]

    def _bring_in(self, seat: int, *, human: bool, from_tick: int) -> list[Event]:
        others = [fighter.at for _, fighter in self.living()]
        cells = starting_cells(self.arena, self.dice, 1, others, self.extra_lives)
        if not cells:
            return []
        return [Entered(seat, self.place(seat, cells[0], human=human, from_tick=from_tick).at)]

    def _drop_extra_life(self) -> list[Event]:
        period = ticks_or_never(self.rules.extra_life.every_seconds)
        if not period or (self.tick + 1) % period:
            return []
        bodies = [fighter.at for fighter in self.fighters if fighter]
        taken = {*bodies, *self.extra_lives}
        if taken.issuperset(self.arena.ground):
            return []
        cell = next(cell for cell in self.dice.shuffled(self.arena.ground) if cell not in taken)
        insort(self.extra_lives, cell)
        return [LifeDropped(cell)]

    def _judge(self) -> Result | None:
        if not self.dead_return:
            standing = [self._side(seat) for seat, _ in self.living()]
            if len(set(standing)) <= 1:
                return self._won_by(standing[0] if standing else None, "last_standing")
            if self.had_humans and not any(side in standing for side in self._human_sides()):
                return Result(None, self.tick, "humans_dead")
        elif self.leavers_kills and len(set(teams := self._teams())) == 1:
            return self._won_by(teams[0], "last_standing")
        limits = self.rules.round
        if limits.kill_limit and max(self._kills().values(), default=0) >= limits.kill_limit:
            return self._won_by(sole_leader(self._kills()), "kill_limit")
        if limits.time_limit_seconds and self.tick >= ticks(limits.time_limit_seconds):
            return self._won_by(sole_leader(self._kills()), "time_limit")
        return None

    def _side(self, seat: int) -> int:
        """What wins or loses: the seat's team, or the seat itself in a round without teams."""
        return self.team_of(seat) or seat

    def _human_sides(self) -> list[int]:
        return [self._side(seat) for seat, one in enumerate(self.fighters) if one and one.human]

    def _kills(self) -> dict[int, int]:
        """By side."""
        if self.rules.teams.count:
            return self.team_kills()
        return {seat: fighter.kills for seat, fighter in enumerate(self.fighters) if fighter}

    def _won_by(self, side: int | None, ending: Ending) -> Result:
        if self.rules.teams.count:
            return Result(None, self.tick, ending, side or 0)
        return Result(side, self.tick, ending)
