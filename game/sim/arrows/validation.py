"""Whether a round of Arrows that came from a snapshot can be played on."""

from game.sim.arena import CRATE, FLOOR, OBSTACLE, OUTSIDE
from game.sim.arrows.ghosts import post
from game.sim.arrows.state import ArrowsState
from game.sim.arrows.waves import RAIDING_TEAM, team_in_waves
from game.sim.frame import MAX_SEATS, MAX_TEAMS
from game.sim.ticks import ticks


def is_valid(state: ArrowsState) -> bool:
    fighters = [fighter for fighter in state.fighters if fighter]
    cells = [
        *state.extra_lives,
        *state.lying,
        *(one.at for one in fighters),
        *(one.at for one in state.pickups),
    ]
    return (
        _has_valid_terrain(state)
        and all(state.arena.at(cell) in (FLOOR, CRATE) for cell in cells)
        and all(fighter.facing for fighter in fighters)
        and state.extra_lives == sorted(set(state.extra_lives))
        and len(state.leavers_kills) in (0, MAX_TEAMS)
        and _has_valid_teams(state)
        and bool(state.wave) == bool(state.rules.waves.first_bots)
        and bool(state.hill) == bool(state.rules.hill.seconds_to_win)
        and (not state.hill or state.hill.is_valid(state.arena, _sides(state)))
        and all(one.direction and state.arena.at(one.at) != OUTSIDE for one in state.arrows)
        and state.countdown <= ticks(state.rules.round.countdown_seconds)
        and _has_valid_trail(state)
        and _has_valid_ghosts(state)
        and state.sudden_death_at <= (state.tick if state.rules.round.bots_finish else 0)
        and not (state.sudden_death_at and (state.dead_return or state.wave))
    )


def _has_valid_ghosts(state: ArrowsState) -> bool:
    return all(
        state.has_ghosts
        and not fighter.lives
        and ghost.facing
        and ghost.at == post(state, ghost.at, ghost.facing)
        for _, fighter, ghost in state.ghosts()
    )


def _sides(state: ArrowsState) -> range:
    teams = RAIDING_TEAM if state.wave else state.rules.teams.count
    return range(1, teams + 1) if teams else range(MAX_SEATS)


def _has_valid_teams(state: ArrowsState) -> bool:
    teams = {seat: one.team for seat, one in enumerate(state.fighters) if one}
    if state.wave:
        has_seats = len(state.arena.ground) >= MAX_SEATS
        return has_seats and all(team == team_in_waves(seat) for seat, team in teams.items())
    count = state.rules.teams.count
    return all(bool(count) <= team <= count for team in teams.values())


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
