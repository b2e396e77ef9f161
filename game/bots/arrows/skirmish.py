"""Fighting with slow arrows, which hit only from close by: when to shoot, and when to give way."""

from game.bots.arrows.lanes import exposure
from game.bots.arrows.route import floor_beside
from game.bots.arrows.sight import Rival
from game.bots.arrows.skill import Skill
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.slow_arrows import cells_flown
from game.sim.grid import Cell, ahead, among, distance
from game.sim.ticks import ticks

_LONG_WAIT = ticks(2)
"""Once it has been loaded for so long, it takes any shot."""
_THRIFT = 4
"""Multiplies that wait while it is sparing, and again for its last arrow."""
_CLOSE = 3
"""A loaded rival within this many cells is one to back away from."""
_LAST_ARROW_PERCENT = 70
"""The share of its longest flight that it allows its last arrow."""
_FREE_FLIGHT = 14
"""The longest flight while it is not sparing: with endless arrows a miss costs little."""


def worth_an_arrow(
    match: ArrowsMatch,
    me: Fighter,
    cell: Cell,
    rivals: list[Rival],
    skill: Skill,
    waited: int,
    *,
    is_sparing: bool,
) -> list[Rival]:
    """Those who could hardly dodge a shot from this cell, or whom a dodge would cost something."""
    is_last = me.quiver == 1
    if waited > _LONG_WAIT * _THRIFT ** (is_sparing + is_last):
        return rivals
    flight = skill.longest_flight * (_LAST_ARROW_PERCENT if is_last else 100) // 100
    near = cells_flown(match, flight if is_sparing else _FREE_FLIGHT)
    hill = match.hill.cells if match.hill and not is_last else ()
    return [
        rival
        for rival in rivals
        if distance(cell, rival.at) <= near
        or (distance(cell, rival.at) <= 2 * near and _is_hemmed_in(match, cell, rival.at))
        or among(rival.at, hill)
    ]


def gives_way(
    match: ArrowsMatch, me: Fighter, rivals: list[Rival], skill: Skill, loaded_at: int, waited: int
) -> bool:
    """Whether to back off. Whoever steps into a loaded rival's line is likelier to be hit."""
    tick, armed = match.tick, [rival for rival in rivals if rival.is_armed]
    if tick + skill.aim < loaded_at:
        return any(
            one.next_shot < loaded_at and distance(me.at, one.at) <= _CLOSE + 1 for one in armed
        )
    soon = tick + match.step_ticks(match.effect_of(me))
    return waited < skill.patience and any(
        one.next_shot <= soon and distance(me.at, one.at) <= _CLOSE for one in armed
    )


def awaited_cell(match: ArrowsMatch, me: Fighter, rivals: list[Rival], skill: Skill) -> Cell | None:
    """The cell straight on, if it is walking and a loaded rival could shoot as it gets there."""
    if match.tick > me.next_step + skill.reaction:
        return None
    cell = ahead(me.at, me.facing)
    ready = [one for one in rivals if one.next_shot <= match.tick + skill.aim]
    close = [one for one in ready if distance(cell, one.at) <= _CLOSE]
    return cell if exposure(match.terrain, cell, close) else None


def _is_hemmed_in(match: ArrowsMatch, origin: Cell, target: Cell) -> bool:
    """Whether no one step takes the target out of the line that it shares with the origin."""
    return all(match.terrain.in_line(origin, cell) for cell in floor_beside(match.terrain, target))
