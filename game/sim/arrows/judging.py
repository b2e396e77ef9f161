"""When a round of Arrows ends, and which side has won: a team, or a seat if there are no teams."""

from game.sim.arrows import sudden_death
from game.sim.arrows.state import ArrowsState, Living
from game.sim.arrows.waves import has_defenders
from game.sim.match import Ending, Result, sole_leader
from game.sim.ticks import ticks


def judge(state: ArrowsState) -> Result | None:
    if state.hill and state.hill.is_won(state.rules.hill):
        return _won_by(state, state.hill.leader, "hill")
    if state.wave:
        if not has_defenders(state):
            return _best_defender(state, "humans_dead")
    elif not state.dead_return:
        standing = [
            one.team or seat for seat, one in enumerate(state.fighters) if one and one.lives
        ]
        if not standing or standing.count(standing[0]) == len(standing):
            return _won_by(state, standing[0] if standing else None, "last_standing")
        if state.had_humans and not (state.sudden_death_at or _has_a_human(state, standing)):
            return Result(None, state.tick, "humans_dead")
    elif state.leavers_kills and len(set(teams := state.teams())) == 1:
        return _won_by(state, teams[0], "last_standing")
    limits = state.rules.round
    if limits.kill_limit and max(state.kills_by_side().values(), default=0) >= limits.kill_limit:
        return _most_kills(state, "kill_limit")
    is_late = limits.time_limit_seconds and state.tick >= ticks(limits.time_limit_seconds)
    if is_late or (state.rings and state.is_closed_in):
        if state.hill:
            return _won_by(state, state.hill.leader, "time_limit")
        return _most_kills(state, "time_limit")
    return None


def judge_sudden_death(state: ArrowsState, before: Living) -> Result | None:
    """It has no draw. `before` are those who began this tick alive."""
    result = judge(state)
    if not (result or sudden_death.is_overdue(state)):
        return None
    if result and result.ending == "kill_limit" and not result.is_draw:
        return result
    side = sudden_death.best_side(state, state.living() or before)
    return _won_by(state, side, result.ending if result else "time_limit")


def judge_forfeit(state: ArrowsState) -> Result | None:
    """After someone has left. A round that nobody could win is not lost either."""
    sides = [one.team or seat for seat, one in enumerate(state.fighters) if one]
    if len(set(sides)) == 1 and not state.wave and (state.rules.has_limit or not state.dead_return):
        return _won_by(state, sides[0], "forfeit")
    return None


def leader(state: ArrowsState) -> int | None:
    return state.hill.leader if state.hill else sole_leader(state.kills_by_side())


def _has_a_human(state: ArrowsState, sides: list[int]) -> bool:
    """Whether a person, alive or not, is on one of these sides."""
    fighters = enumerate(state.fighters)
    return any(one and one.human and (one.team or seat) in sides for seat, one in fighters)


def _most_kills(state: ArrowsState, ending: Ending) -> Result:
    best = sole_leader(state.kills_by_side())
    return Result(best, state.tick, ending) if state.wave else _won_by(state, best, ending)


def _best_defender(state: ArrowsState, ending: Ending) -> Result:
    """So that a cup can be played. Someone who played alone has beaten nobody."""
    return (
        _most_kills(state, ending)
        if len(state.kills_by_side()) > 1
        else Result(None, state.tick, ending)
    )


def _won_by(state: ArrowsState, side: int | None, ending: Ending) -> Result:
    if state.rules.teams.count or state.wave:
        return Result(None, state.tick, ending, side or 0)
    return Result(side, state.tick, ending)
