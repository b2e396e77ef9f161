"""Ghosts, where `round.ghosts` is set: those who cannot return shoot from the border.

A ghost stands just outside the open cells and faces inwards. Its shot follows a warning, passes
through obstacles, crates and team-mates, and hits the first enemy. No lag is made up for, since
everyone can see it come.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.sim.arrows.events import Died, GhostAimed, GhostReturned, GhostRose, GhostShot
from game.sim.arrows.fighter import Fighter, Ghost
from game.sim.arrows.flight import Impacts
from game.sim.arrows.state import ArrowsState
from game.sim.frame import ACTION
from game.sim.grid import (
    DIRECTIONS,
    DOWN,
    LEFT,
    NONE,
    OPPOSITE,
    RIGHT,
    UP,
    Cell,
    Direction,
    ahead,
    distance,
    reading_order,
)
from game.sim.match import Event
from game.sim.ticks import ticks

WARNING_TICKS = ticks(1)
RELOAD_TICKS = ticks(2)
"""From a shot until it may aim again."""
_FIRST_WAIT = ticks(1)
"""After it rises, so that a key still held from the fight does not aim."""
_STEP_TICKS = ticks(0.15)


def post(state: ArrowsState, cell: Cell, facing: Direction) -> Cell:
    """The place on the border that faces this way and is nearest to a cell."""
    first, right, bottom = state.rings, *_last_open(state)
    x, y = max(first, min(cell[0], right)), max(first, min(cell[1], bottom))
    posts = {DOWN: (x, first - 1), UP: (x, bottom + 1), RIGHT: (first - 1, y), LEFT: (right + 1, y)}
    return posts[facing]


def stepped(state: ArrowsState, ghost: Ghost, way: Direction) -> Ghost:
    """After a step along the border. At a corner it goes round."""
    if way in (NONE, ghost.facing, OPPOSITE[ghost.facing]):
        return ghost
    cell = ahead(ghost.at, way)
    facing = ghost.facing if post(state, cell, ghost.facing) == cell else OPPOSITE[way]
    return replace(ghost, at=post(state, cell, facing), facing=facing)


def lane(state: ArrowsState, ghost: Ghost) -> list[Cell]:
    """The open cells ahead of it, nearest first."""
    far_side = post(state, ghost.at, OPPOSITE[ghost.facing])
    return [ahead(ghost.at, ghost.facing, n) for n in range(1, distance(ghost.at, far_side))]


def path(state: ArrowsState, seat: int, ghost: Ghost) -> tuple[list[Cell], int | None]:
    """The cells that its shot would cross now, and the seat that it would hit on the last."""
    cells, standing = lane(state, ghost), state.standing()
    for count, cell in enumerate(cells, 1):
        if cell in standing and state.are_enemies(seat, standing[cell]):
            return cells[:count], standing[cell]
    return cells, None


def act(state: ArrowsState, inputs: bytes, impacts: Impacts) -> list[Event]:
    """The dead rise, and the ghosts step, aim and shoot."""
    events: list[Event] = []
    for seat, fighter in enumerate(state.fighters):
        if not fighter or fighter.lives:
            continue
        if not (ghost := fighter.ghost):
            fighter.ghost = _risen(state, fighter.at)
            fighter.next_shot, fighter.kept_direction = state.tick + _FIRST_WAIT, NONE
            events.append(GhostRose(seat))
        elif not ghost.shoots_at:
            events += _obey(state, seat, fighter, ghost, inputs[seat])
        elif state.tick >= ghost.shoots_at:
            fighter.ghost = replace(ghost, shoots_at=0)
            cells, victim = path(state, seat, ghost)
            if victim is not None:
                impacts.hit_by.setdefault(victim, []).append(seat)
            events.append(GhostShot(seat, ghost.at, ghost.facing, cells[-1] if cells else ghost.at))
    return events


def move_in(state: ArrowsState) -> None:
    """After a ring has closed. One whose lane has closed loses its shot."""
    for _, fighter, ghost in state.ghosts():
        at = post(state, ghost.at, ghost.facing)
        has_its_lane = at == ahead(ghost.at, ghost.facing)
        fighter.ghost = Ghost(at, ghost.facing, ghost.shoots_at if has_its_lane else 0)


def return_killers(
    state: ArrowsState, events: Sequence[Event], bring_back: Callable[[int], list[Event]]
) -> list[Event]:
    """A ghost that has killed is back with one life, unless it would have no enemy left."""
    deaths = (event for event in events if isinstance(event, Died))
    killers = [seat for one in deaths for seat in one.killers if seat not in one.team_mates]
    due = [
        (reading_order(fighter.at), seat)
        for seat, fighter, _ in state.ghosts()
        if seat in killers and any(state.are_enemies(seat, other) for other, _ in state.living())
    ]
    returns: list[Event] = []
    for _, seat in sorted(due):
        if (entered := bring_back(seat)) and (returned := state.fighters[seat]):
            returned.lives = 1
            returns += [*entered, GhostReturned(seat, returned.at)]
    return returns


def _last_open(state: ArrowsState) -> Cell:
    return state.arena.width - 1 - state.rings, state.arena.height - 1 - state.rings


def _risen(state: ArrowsState, corpse: Cell) -> Ghost:
    posts = (Ghost(post(state, corpse, facing), facing) for facing in DIRECTIONS)
    return min(posts, key=lambda ghost: distance(ghost.at, corpse))


def _obey(state: ArrowsState, seat: int, fighter: Fighter, ghost: Ghost, held: int) -> list[Event]:
    if held & ACTION and state.tick >= fighter.next_shot:
        shoots_at = state.tick + WARNING_TICKS
        fighter.ghost = replace(ghost, shoots_at=shoots_at)
        fighter.next_shot, fighter.kept_direction = shoots_at + RELOAD_TICKS, NONE
        return [GhostAimed(seat)]
    fighter.ghost = stepped(state, ghost, fighter.steer(held, state.tick))
    if fighter.ghost != ghost:
        fighter.next_step = state.tick + _STEP_TICKS
    return []
