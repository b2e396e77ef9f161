"""A round of Arrows as scenarios and reports show it."""

from typing import Any

from game.sim.arrows.fighter import Fighter
from game.sim.arrows.state import ArrowsState


def describe(state: ArrowsState) -> dict[str, Any]:
    players = [one and _player(state, seat, one) for seat, one in enumerate(state.fighters)]
    while players and players[-1] is None:
        players.pop()
    pickups = [{"at": list(one.at), "kind": one.kind} for one in state.pickups]
    optional: dict[str, Any] = {}
    if state.rules.players.arrow_speed:
        flying = sorted((list(one.at), one.direction.name.lower()) for one in state.arrows)
        optional["arrows"] = [{"at": at, "facing": facing} for at, facing in flying]
    if state.rules.players.quiver:
        optional["lying_arrows"] = [list(cell) for cell in state.lying]
    if state.hill:
        optional["hill"] = state.hill.describe()
    if state.wave:
        optional["wave"] = state.wave_reached
    return {
        **optional,
        **({"pickups": pickups, "rings": state.rings} if state.extras or state.blocking else {}),
        "map": _rows(state),
        "players": players,
        "extra_lives": [list(cell) for cell in state.extra_lives],
        "result": state.result.describe() if state.result else None,
    }


def _player(state: ArrowsState, seat: int, fighter: Fighter) -> dict[str, Any]:
    facts = fighter.describe()
    if state.rules.players.quiver:
        facts["quiver"] = fighter.quiver
    if fighter.handicap:
        facts["handicap"] = fighter.handicap
    if state.has_ghosts:
        facts["ghost"] = list(fighter.ghost.at) if fighter.ghost else None
    if state.hill:
        facts["hill_seconds"] = state.hill.seconds_of(state.side_of(seat))
    return facts


def _rows(state: ArrowsState) -> list[str]:
    """The map as it is now: standing crates are x, and closed cells #."""
    if not state.blocking:
        return state.arena.rows()
    return [
        "".join("x" if state.has_crate((x, y)) else sign for x, sign in enumerate(row))
        for y, row in enumerate(state.blocking.rows())
    ]
