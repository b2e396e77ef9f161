"""Arrows that take time to fly, where `players.arrow_speed` is set.

In each tick an arrow first meets whoever has stepped onto its cell. Then all arrows advance
together, a cell at a time, so that none passes a fighter or another arrow, whatever the speed.
"""

from collections.abc import Iterator
from copy import copy

from game.sim.arena import FLOOR
from game.sim.arrows.events import Clashed, Landed, Loosed, Turned
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.flight import Impacts, side_cells, straight, way_to_enemy
from game.sim.arrows.items import end_pickup
from game.sim.arrows.state import MOST_ARROWS_EACH, Arrow, ArrowsState
from game.sim.grid import OPPOSITE, Cell, ahead
from game.sim.match import Event
from game.sim.ticks import TICKS_PER_SECOND


def cells_flown(state: ArrowsState, age: int) -> int:
    """How far an arrow is after this many ticks. It leaves the shooter's cell in its first."""
    hundredths = max(100, round(state.rules.players.arrow_speed * 100))
    return max(1, age * hundredths // (100 * TICKS_PER_SECOND)) if age else 0


def has_room(state: ArrowsState, seat: int) -> bool:
    """Whether a seat has so few arrows in the air that it may shoot, in three lanes if need be."""
    return sum(arrow.seat == seat for arrow in state.arrows) + 3 <= MOST_ARROWS_EACH


def launch(state: ArrowsState, seat: int, fighter: Fighter) -> list[Event]:
    effect, origin, direction = state.effect_of(fighter), fighter.at, fighter.facing
    lanes = side_cells(state, origin, direction) if effect.side_lanes else []
    state.arrows += (
        Arrow(seat, origin, direction, pierces=effect.pierces),
        *(Arrow(seat, cell, direction, is_spare=True) for cell in lanes),
    )
    return [Loosed(seat, origin, direction, origin)]


def fly(state: ArrowsState, impacts: Impacts) -> list[Event]:
    """Advance every arrow by a tick."""
    air = _Air(state, impacts)
    air.meet_fighters([arrow for arrow in air.arrows if arrow.age])
    for arrow in air.arrows:
        arrow.age += 1
    for turn in range(cells_flown(state, 1) + 1):
        air.advance([one for one in air.arrows if _cells_in_last_tick(state, one.age) > turn])
    state.arrows = tuple(air.arrows)
    return air.events


def _cells_in_last_tick(state: ArrowsState, age: int) -> int:
    return cells_flown(state, age) - cells_flown(state, age - 1)


class _Air:
    """The arrows during one tick. They are copies, since copies of a match share the old ones."""

    def __init__(self, state: ArrowsState, impacts: Impacts) -> None:
        self.arrows = list(map(copy, state.arrows))
        self.events: list[Event] = []
        self._state, self._impacts, self._standing = state, impacts, state.standing()

    def advance(self, moving: list[Arrow]) -> None:
        """Move these by one cell."""
        if not moving:
            return
        state = self._state
        crossing = {(one.at, one.direction) for one in moving}
        swapping = [
            one
            for one in moving
            if (ahead(one.at, one.direction), OPPOSITE[one.direction]) in crossing
        ]
        self._clash(swapping)
        for arrow in self._still_flying(moving):
            cell = ahead(arrow.at, arrow.direction)
            if state.blocking and state.has_crate(cell):
                self._impacts.crates.append(cell)
            if self._is_open(cell, arrow):
                arrow.at = cell
            else:
                self._stop(arrow)
                self.events.append(Landed(arrow.seat, arrow.at, arrow.direction))
        self.meet_fighters(list(self._still_flying(moving)))
        heading = {(one.at, one.direction) for one in self.arrows}
        self._clash([one for one in self.arrows if (one.at, OPPOSITE[one.direction]) in heading])
        for arrow in self._still_flying(moving):
            self._steer(arrow)

    def meet_fighters(self, arrows: list[Arrow]) -> None:
        for arrow in arrows:
            victim = self._standing.get(arrow.at, arrow.seat)
            if victim != arrow.seat and victim not in arrow.pierced:
                self._impacts.hit_by.setdefault(victim, []).append(arrow.seat)
                if arrow.pierces:
                    arrow.pierced += (victim,)
                else:
                    self._stop(arrow)

    def _is_open(self, cell: Cell, arrow: Arrow) -> bool:
        state = self._state
        if arrow.pierces:
            return state.ring_of(cell) >= state.rings
        return state.terrain.at(cell) == FLOOR

    def _steer(self, arrow: Arrow) -> None:
        """While its shooter holds the pickup, one that would miss turns towards an enemy."""
        state, seat, standing = self._state, arrow.seat, self._standing
        if not ((shooter := state.fighters[seat]) and state.effect_of(shooter).turns):
            return
        in_lane = straight(state, arrow.at, arrow.direction, standing).victims
        if any(state.are_enemies(seat, victim) for victim in in_lane):
            return
        if onward := way_to_enemy(state, seat, arrow.at, arrow.direction, standing):
            arrow.direction = onward.direction
            self.events += [Turned(seat, arrow.at), *end_pickup(seat, shooter)]

    def _clash(self, arrows: list[Arrow]) -> None:
        for arrow in arrows:
            self._stop(arrow)
        self.events += map(Clashed, sorted({arrow.at for arrow in arrows}))

    def _stop(self, arrow: Arrow) -> None:
        self.arrows = [one for one in self.arrows if one is not arrow]
        if not arrow.is_spare:
            self._impacts.stops.append((arrow.at, arrow.direction))

    def _still_flying(self, arrows: list[Arrow]) -> Iterator[Arrow]:
        flying = set(map(id, self.arrows))
        return (one for one in arrows if id(one) in flying)
