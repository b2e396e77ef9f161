"""Shots, hits and kills: what each shows at once, and what it leaves on the floor."""

from game.sim.arena import FLOOR
from game.sim.arrows.events import Died, Hit
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import NONE, OFFSETS, Cell, Direction, distance
from game.sim.match import Event
from game.ui.arrows.drawing.colours import colour_of, figure_of
from game.ui.stage.effects import Effect, loose_arrow
from game.ui.stage.figure import ANGLES
from game.ui.stage.impacts import HIT_HOLD, KILL_HOLD, show_hit, show_kill, throw_debris
from game.ui.stage.stage import Stage
from game.ui.theme import CREAM, MUTED

FALL_SECONDS = 0.42
"""How long a killed fighter is in the air."""
_HIT_MARK, _KILL_MARK = 0.75, 1.7


def show_flight(
    stage: Stage[ArrowsMatch], seat: int, origin: Cell, direction: Direction, end: Cell
) -> None:
    """An arrow stops just short of what it hits, and flies right up to a corner."""
    match, (dx, dy) = stage.match, OFFSETS[direction]
    is_blocked = match.arena.at(end) != FLOOR
    hits = is_blocked or any(one and one.at == end for one in match.fighters)
    short = min(0.5, distance(origin, end)) if hits else 0
    clear = min(0.6, distance(origin, end) - short)
    start = origin[0] + dx * clear, origin[1] + dy * clear
    stop = end[0] - dx * short, end[1] - dy * short
    loose_arrow(
        stage.effects, start, stop, ANGLES[direction], colour_of(stage.session.series, seat)
    )
    if is_blocked:
        throw_debris(stage.effects, stop, MUTED, 3, 0.7, (-dx, -dy))


def show_recoil(stage: Stage[ArrowsMatch], seat: int, origin: Cell, direction: Direction) -> None:
    (x, y), (dx, dy) = origin, OFFSETS[direction]
    puff = Effect("puff", (x + dx * 0.6, y + dy * 0.6), 0.2, (0.45, 0.8), CREAM, on_floor=True)
    stage.effects.add(puff)
    if seat in stage.figures:
        stage.figures[seat].nudge(direction, recoil=True)


def show_wound(stage: Stage[ArrowsMatch], hit: Hit) -> None:
    effects, own, way = stage.effects, stage.session.seats, _way(stage, hit.shooters, hit.at)
    show_hit(effects, hit.at, colour_of(stage.session.series, hit.seat), OFFSETS[way])
    above = hit.at[0] + 0.4, hit.at[1] - 0.9
    effects.add(Effect("life", above, 0.6, (0.6, 0.35), travel=(0.9, -0.3), arc=0.5, spin=90))
    if hit.seat in stage.figures:
        stage.figures[hit.seat].flinch(way)
    if _concerns(stage, hit.seat, *hit.shooters):
        effects.hold(HIT_HOLD)
    if hit.seat in own:
        effects.shake()


def show_death(stage: Stage[ArrowsMatch], death: Died) -> None:
    effects, series, (x, y) = stage.effects, stage.session.series, death.at
    colour, wins = colour_of(series, death.seat), stage.is_winning_kill()
    dx, dy = way = OFFSETS[_way(stage, death.killers, death.at)]
    show_kill(effects, death.at, colour, way, wins=wins)
    turn = -1 if dx < 0 else 1
    effects.add(
        Effect(
            f"{figure_of(series, death.seat)}-hurt",
            (x + dx * 0.3, y + dy * 0.3 - 0.2),
            FALL_SECONDS,
            (1.6, 1.25),
            tint=colour,
            travel=(-dx * 0.3, -dy * 0.3),
            arc=0.4,
            angle=12 * turn,
            spin=70 * turn,
            fades=False,
        )
    )
    effects.add(Effect("skull", death.at, 1, (0.7, 1.1), travel=(0, -1), age=-FALL_SECONDS))
    if wins:
        stage.start_finale(death)
    if wins or _concerns(stage, death.seat, *death.killers):
        effects.hold(KILL_HOLD)
        effects.shake()


def leave_mark(stage: Stage[ArrowsMatch], event: Event) -> None:
    if isinstance(event, Died) or (
        isinstance(event, Hit) and event.counts() and not event.shielded
    ):
        size = _KILL_MARK if isinstance(event, Died) else _HIT_MARK
        stage.ground_marks.add(event.at, size, colour_of(stage.session.series, event.seat))


def _concerns(stage: Stage[ArrowsMatch], *seats: int) -> bool:
    """A blow between others does not stop the picture of someone who is playing."""
    playing = [seat for seat, _fighter in stage.match.living() if seat in stage.session.seats]
    return not playing or any(seat in stage.session.seats for seat in seats)


def _way(stage: Stage[ArrowsMatch], shooters: tuple[int, ...], at: Cell) -> Direction:
    """From the first shooter to the victim, along the longer axis."""
    if not shooters or shooters[0] not in stage.figures:
        return NONE
    x, y = stage.figures[shooters[0]].at
    return max(
        ANGLES, key=lambda way: OFFSETS[way][0] * (at[0] - x) + OFFSETS[way][1] * (at[1] - y)
    )
