"""How bots finish a round in which no person lives, where `round.bots_finish` is set.

Each is left with one life, and `ArrowsState.ring_wait` closes the arena fast.
"""

from collections import Counter

from game.sim.arrows.events import SuddenDeath
from game.sim.arrows.state import ArrowsState, Living
from game.sim.match import Event
from game.sim.ticks import ticks

_LONGEST = ticks(6)


def follow(state: ArrowsState) -> list[Event]:
    """At the end of a tick, start it if it is due. It is called off if a person is back."""
    if state.dead_return or state.wave or not state.had_humans:
        return []
    living = state.living()
    if any(fighter.human for _, fighter in living):
        state.sudden_death_at = 0
    elif not state.sudden_death_at and len({state.side_of(seat) for seat, _ in living}) > 1:
        state.sudden_death_at, state.extras = state.tick, True
        for _, fighter in living:
            fighter.lives = 1
        return [SuddenDeath()]
    return []


def is_overdue(state: ArrowsState) -> bool:
    return state.tick >= state.sudden_death_at + _LONGEST


def best_side(state: ArrowsState, contenders: Living) -> int | None:
    """The side with the most of these fighters, then with the most kills, and then by lot."""
    sizes = Counter(state.side_of(seat) for seat, _ in contenders)
    kills = state.kills_by_side()
    # Sorted by cell, so that seat order does not decide the lot.
    drawn = state.dice.shuffled(sorted((one.at, state.side_of(seat)) for seat, one in contenders))
    return max((side for _, side in drawn), key=lambda s: (sizes[s], kills[s]), default=None)
