"""The arena closing in from its border, one ring of cells at a time."""

from game.sim.arena import Arena
from game.sim.arrows import ghosts
from game.sim.arrows.events import Died, RingClosed, RingWarned
from game.sim.arrows.shooting import kill
from game.sim.arrows.state import ArrowsState
from game.sim.match import Event
from game.sim.ticks import ticks_or_never


def close_in(state: ArrowsState) -> list[Event]:
    """A ring that closes kills whoever is on it, shielded or not, and removes what lies there."""
    begins = ticks_or_never(state.rules.round.shrink_after_seconds)
    if state.tick + 1 == begins and not state.sudden_death_at:
        return [RingWarned()]
    if state.ring_wait != 1:
        return []
    state.rings += 1
    rings = state.rings
    state.blocking = _walled_in(state.terrain, rings)
    state.extra_lives = [cell for cell in state.extra_lives if state.ring_of(cell) >= rings]
    state.pickups = tuple(one for one in state.pickups if state.ring_of(one.at) >= rings)
    state.lying = tuple(cell for cell in state.lying if state.ring_of(cell) >= rings)
    if state.hill:
        state.hill = state.hill.within(lambda cell: state.ring_of(cell) >= rings, state.arena)
    ghosts.move_in(state)
    events: list[Event] = [RingClosed(rings)]
    for seat, fighter in state.living():
        if state.ring_of(fighter.at) < rings:
            kill(state, seat, fighter)
            events.append(Died(seat, fighter.at, ()))
    return events


def _walled_in(terrain: Arena, rings: int) -> Arena:
    width, height = terrain.width, terrain.height
    return Arena.drawn(
        [
            row[rings:-rings].center(width, "#") if rings <= y < height - rings else "#" * width
            for y, row in enumerate(terrain.rows())
        ]
    )
