"""Where an arrow flies, by the pickup that its shooter holds. Nothing here changes the state."""

from collections.abc import Mapping
from typing import NamedTuple

from game.sim.arena import FLOOR
from game.sim.arrows.pickups import Effect
from game.sim.arrows.state import ArrowsState
from game.sim.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, distance

Standing = Mapping[Cell, int]
"""The seats of the fighters that an arrow can hit, by cell."""


class Leg(NamedTuple):
    """A straight part of a flight."""

    origin: Cell
    direction: Direction
    end: Cell
    """The cell of whatever stopped it, or on which it turned."""
    victims: tuple[int, ...] = ()
    crates: tuple[Cell, ...] = ()


def flight(
    state: ArrowsState,
    seat: int,
    origin: Cell,
    direction: Direction,
    effect: Effect,
    standing: Standing,
) -> list[Leg]:
    """The first leg starts at `origin`."""
    if effect.pierces:
        return [_piercing(state, origin, direction, standing)]
    legs = [straight(state, origin, direction, standing)]
    if effect.side_lanes:
        beside = (ahead(origin, side) for side in _sides(direction))
        legs += [
            straight(state, cell, direction, standing)
            for cell in beside
            if state.terrain.at(cell) == FLOOR
        ]
    if effect.turns and not any(_is_enemy(state, seat, one) for one in legs[0].victims):
        return _turning(state, seat, legs[0], standing) or legs
    return legs


def straight(state: ArrowsState, origin: Cell, direction: Direction, standing: Standing) -> Leg:
    cell = origin
    for cell in state.terrain.ray(origin, direction):
        if cell in standing:
            return Leg(origin, direction, cell, (standing[cell],))
    end = ahead(cell, direction)
    return Leg(
        origin, direction, end, (), (end,) if state.blocking and state.has_crate(end) else ()
    )


def _piercing(state: ArrowsState, origin: Cell, direction: Direction, standing: Standing) -> Leg:
    cells = [ahead(origin, direction)]
    while state.ring_of(cells[-1]) >= state.rings:
        cells.append(ahead(cells[-1], direction))
    end = cells.pop()
    victims = tuple(standing[cell] for cell in cells if cell in standing)
    return Leg(origin, direction, end, victims, tuple(filter(state.has_crate, cells)))


def _turning(state: ArrowsState, seat: int, lane: Leg, standing: Standing) -> list[Leg]:
    """It turns at the first cell that has an enemy in a clear line, and towards the nearer."""
    for count in range(1, distance(lane.origin, lane.end)):
        corner = ahead(lane.origin, lane.direction, count)
        ways = (straight(state, corner, side, standing) for side in _sides(lane.direction))
        hits = [leg for leg in ways if leg.victims and _is_enemy(state, seat, leg.victims[0])]
        if hits:
            onward = min(hits, key=lambda leg: distance(leg.origin, leg.end))
            return [Leg(lane.origin, lane.direction, corner), onward]
    return []


def _sides(direction: Direction) -> tuple[Direction, Direction]:
    return (LEFT, RIGHT) if direction in (UP, DOWN) else (UP, DOWN)


def _is_enemy(state: ArrowsState, seat: int, other: int) -> bool:
    return other != seat and not state.are_team_mates(seat, other)
