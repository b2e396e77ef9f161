"""Counted arrows, where `players.quiver` is set: those that lie on the floor, and taking them."""

from collections.abc import Iterable
from itertools import islice

from game.sim.arena import FLOOR
from game.sim.arrows.events import ArrowDropped, ArrowsTaken
from game.sim.arrows.fighter import MOST_CARRIED, Fighter
from game.sim.arrows.state import MOST_LYING, ArrowsState, Living
from game.sim.grid import Cell, Direction, ahead
from game.sim.match import Event
from game.sim.ticks import ticks

_RESUPPLY_EVERY = ticks(3)
_RESUPPLY_STEPS = 3
"""How far from a fighter a new arrow appears, at most."""
_FURTHEST_WALK = 40
"""An arrow that is more steps away than this counts as out of reach."""


def lay_down(state: ArrowsState, stops: Iterable[tuple[Cell, Direction]]) -> None:
    """Each arrow lies where it stopped, or on the last floor that it passed."""
    cells: list[Cell] = []
    for cell, direction in stops:
        behind = (ahead(cell, direction, -count) for count in range(state.arena.longest_side + 1))
        cells += islice((one for one in behind if state.terrain.at(one) == FLOOR), 1)
    _add(state, cells)


def empty_quiver(state: ArrowsState, fighter: Fighter) -> None:
    """Its arrows lie on its cell, unless the ring has closed that."""
    if fighter.quiver and state.terrain.at(fighter.at) == FLOOR:
        _add(state, [fighter.at] * fighter.quiver)
    fighter.quiver = 0


def collect_arrows(state: ArrowsState, living: Living) -> list[Event]:
    events: list[Event] = []
    for seat, fighter in living:
        if count := state.lying.count(fighter.at):
            state.lying = tuple(cell for cell in state.lying if cell != fighter.at)
            fighter.quiver = min(MOST_CARRIED, fighter.quiver + count)
            events.append(ArrowsTaken(seat, fighter.at, count))
    return events


def keep_supply(state: ArrowsState) -> list[Event]:
    """Now and then, clear away a surplus, and give an arrow to whoever can reach none."""
    if (state.tick + 1) % _RESUPPLY_EVERY:
        return []
    # Each return brings new arrows. A random cell's are cleared, while another cell has some.
    most = 2 * state.rules.players.quiver * sum(map(bool, state.fighters))
    while len(state.lying) > most and (others := _without_a_cell(state)):
        state.lying = others
    events: list[Event] = []
    waiting = {arrow.seat for arrow in state.arrows}
    empty = [one.at for seat, one in state.living() if not (one.quiver or seat in waiting)]
    for start in state.dice.shuffled(sorted(empty)):
        if near := _cells_for_an_arrow(state, start):
            _add(state, [cell := state.dice.choice(near)])
            events.append(ArrowDropped(cell))
    return events


def _add(state: ArrowsState, cells: list[Cell]) -> None:
    state.lying = tuple(sorted((*state.lying, *cells))[:MOST_LYING])


def _without_a_cell(state: ArrowsState) -> tuple[Cell, ...]:
    cleared = state.dice.choice(state.lying)
    return tuple(cell for cell in state.lying if cell != cleared)


def _cells_for_an_arrow(state: ArrowsState, start: Cell) -> list[Cell]:
    """Empty if an arrow can be reached already. Crates and fighters are in the way."""
    lying, near = set(state.lying), list[Cell]()
    for cell, steps in state.terrain.walk_from(start, state.standing()):
        if cell in lying:
            return []
        if steps <= _RESUPPLY_STEPS:
            near.append(cell)
        elif steps > _FURTHEST_WALK or not lying:
            break
    return near[1:] or near
