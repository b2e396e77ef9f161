"""Whether a round of Arrows that came from a snapshot can be played on."""

from game.sim.arena import CRATE, FLOOR, OBSTACLE
from game.sim.arrows.state import ArrowsState
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.sim.ticks import ticks


def is_valid(state: ArrowsState) -> bool:
    fighters = [fighter for fighter in state.fighters if fighter]
    cells = [
        *state.extra_lives,
        *(one.at for one in fighters),
        *(one.at for one in state.pickups),
    ]
    return (
        _has_valid_terrain(state)
        and all(state.arena.at(cell) in (FLOOR, CRATE) for cell in cells)
        and all(fighter.facing for fighter in fighters)
        and state.extra_lives == sorted(set(state.extra_lives))
        and len(state.leavers_kills) in (0, MAX_TEAMS)
        and all(
            bool(state.rules.teams.count) <= fighter.team <= state.rules.teams.count
            for fighter in fighters
        )
        and state.countdown <= ticks(state.rules.round.countdown_seconds)
        and _has_valid_trail(state)
    )


def _has_valid_terrain(state: ArrowsState) -> bool:
    arena, blocking = state.arena, state.blocking
    if not arena.is_valid(b".#x") or 2 * state.rings > min(arena.width, arena.height) + 1:
        return False
    if blocking is None:
        return not state.rings and CRATE not in arena.terrain
    return (
        (blocking.width, blocking.height) == (arena.width, arena.height)
        and blocking.is_valid(b".#")
        and (OBSTACLE, FLOOR) not in zip(arena.terrain, blocking.terrain, strict=True)
    )


def _has_valid_trail(state: ArrowsState) -> bool:
    if not state.lags:
        return not state.trail
    living = [seat for seat, _ in state.living()]
    return (
        len(state.lags) == MAX_SEATS
        and 0 < max(state.lags) <= state.rules.max_lag
        and len(state.trail) <= state.rules.max_lag
        and all(
            seat in living and state.arena.at(cell) in (FLOOR, CRATE)
            for row in state.trail
            for seat, cell in enumerate(row)
            if cell
        )
    )
