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


class Impacts(NamedTuple):
    """What a tick's arrows have met."""

    hit_by: dict[int, list[int]]
    """The shooters' seats, by their victim's."""
    crates: list[Cell]
    stops: list[tuple[Cell, Direction]]
    """Where each arrow from a quiver has stopped, and which way it was flying."""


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
        lanes = side_cells(state, origin, direction)
        legs += [straight(state, cell, direction, standing) for cell in lanes]
    if effect.turns and not any(state.are_enemies(seat, one) for one in legs[0].victims):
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
    """It turns at the first cell that has an enemy in a clear line."""
    for count in range(1, distance(lane.origin, lane.end)):
        corner = ahead(lane.origin, lane.direction, count)
        if onward := way_to_enemy(state, seat, corner, lane.direction, standing):
            return [Leg(lane.origin, lane.direction, corner), onward]
    return []


def way_to_enemy(
    state: ArrowsState, seat: int, corner: Cell, direction: Direction, standing: Standing
) -> Leg | None:
    """The leg to the nearer enemy that is in a clear line to the left or the right of an arrow."""
    ways = (straight(state, corner, side, standing) for side in _sides(direction))
    hits = [leg for leg in ways if leg.victims and state.are_enemies(seat, leg.victims[0])]
    return min(hits, key=lambda leg: distance(leg.origin, leg.end), default=None)


def side_cells(state: ArrowsState, origin: Cell, direction: Direction) -> list[Cell]:
    """Where the arrows of the side lanes start."""
    beside = (ahead(origin, side) for side in _sides(direction))
    return [cell for cell in beside if state.terrain.at(cell) == FLOOR]


def _sides(direction: Direction) -> tuple[Direction, Direction]:
    return (LEFT, RIGHT) if direction in (UP, DOWN) else (UP, DOWN)
