"""The state of a round of Arrows, and what can be read from it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.sim.arena import CRATE, OBSTACLE, Arena
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.lag_compensation import PastCells
from game.sim.arrows.pickups import Effect, Pickup
from game.sim.arrows.rules import ArrowsRules
from game.sim.dice import Dice
from game.sim.frame import MAX_SEATS, MAX_TEAMS, Lag
from game.sim.grid import MAX_SIDE, Cell
from game.sim.interface import Match
from game.sim.match import Result
from game.sim.ticks import Count, at_least_a_tick, ticks_or_never

MOST_PICKUPS = 64
Living = list[tuple[int, Fighter]]


class ArrowsState(Match):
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
    trail: PastCells = ()
    """Recorded only while some seat has a lag. The checksum depends on this field's name."""
    extras: bool = False
    """Whether the round may have pickups or a ring. Without them a tick skips their phases."""
    pickups: Annotated[tuple[Pickup, ...], Meta(max_length=MOST_PICKUPS)] = ()
    rings: Annotated[int, Meta(ge=0, le=MAX_SIDE)] = 0
    """How many rings of cells have closed, from the border inwards."""
    blocking: Arena | None = None
    """The arena with crates and closed rings as obstacles. None if there have been neither."""

    @property
    def terrain(self) -> Arena:
        """What blocks steps and arrows now: standing crates and closed cells are obstacles."""
        return self.blocking or self.arena

    def living(self) -> Living:
        return [(seat, f) for seat, f in enumerate(self.fighters) if f is not None and f.lives]

    def team_of(self, seat: int) -> int:
        fighter = self.fighters[seat]
        return fighter.team if fighter else 0

    def team_kills(self) -> dict[int, int]:
        """The score of each team that has players, in the teams' order."""
        left = self.leavers_kills or (0,) * MAX_TEAMS
        kills = {team: left[team - 1] for team in sorted(self.teams())}
        for fighter in self.fighters:
            if fighter and fighter.team:
                kills[fighter.team] += fighter.kills
        return kills

    def can_hurt(self, shooter: int, victim: int) -> bool:
        """False between team-mates, unless friendly fire is on."""
        return self.rules.teams.friendly_fire or not self.are_team_mates(shooter, victim)

    def are_team_mates(self, one: int, other: int) -> bool:
        return 0 < self.team_of(one) == self.team_of(other)

    def step_ticks(self, effect: Effect) -> int:
        """The wait after a step, for a fighter whose pickup has this effect."""
        wait = at_least_a_tick(self.rules.players.step_seconds)
        return max(1, wait * effect.step_percent // 100)

    def lag_of(self, seat: int) -> int:
        return self.lags[seat] if self.lags else 0

    def teams(self) -> list[int]:
        """The team of each fighter that has one, dead or alive."""
        return [fighter.team for fighter in self.fighters if fighter and fighter.team]

    def standing(self) -> dict[Cell, int]:
        return {one.at: seat for seat, one in enumerate(self.fighters) if one and one.lives}

    def has_crate(self, cell: Cell) -> bool:
        return (
            self.arena.at(cell) == CRATE
            and self.terrain.at(cell) == OBSTACLE
            and self.ring_of(cell) >= self.rings
        )

    def ring_of(self, cell: Cell) -> int:
        """0 along the border, and below 0 outside. A cell is closed if this is below `rings`."""
        x, y = cell
        return min(x, y, self.arena.width - 1 - x, self.arena.height - 1 - y)

    @property
    def is_closed_in(self) -> bool:
        """Whether no open cell is left."""
        return 2 * self.rings >= min(self.arena.width, self.arena.height)

    @property
    def ring_wait(self) -> int | None:
        """In how many ticks the outermost open ring closes. None until the warning has begun."""
        keys = self.rules.round
        begins = ticks_or_never(keys.shrink_after_seconds)
        if not begins or self.tick < begins or self.is_closed_in:
            return None
        return begins + (self.rings + 1) * at_least_a_tick(keys.shrink_every_seconds) - self.tick

    def safe(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        """Those of these cells that are neither closed nor about to be."""
        if not self.rings and self.ring_wait is None:
            return cells
        edge = self.rings
        right, bottom = self.arena.width - 1 - edge, self.arena.height - 1 - edge
        return [cell for cell in cells if edge < cell[0] < right and edge < cell[1] < bottom]
