"""A tick's shots, and the wounds and deaths that they cause."""

from game.sim.arrows.events import Blocked, Died, Flew, Hit, Shot
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.flight import Leg, flight
from game.sim.arrows.items import break_crates, end_pickup
from game.sim.arrows.lag_compensation import came_straight, targets, without
from game.sim.arrows.state import ArrowsState, Living
from game.sim.frame import ACTION
from game.sim.grid import Cell
from game.sim.match import Event
from game.sim.ticks import ticks


def shoot(state: ArrowsState, living: Living, inputs: bytes) -> list[Event]:
    events: list[Event] = []
    legs: list[tuple[int, Leg]] = []
    for seat, fighter in living:
        if inputs[seat] & ACTION and state.tick >= fighter.next_shot:
            legs += [(seat, leg) for leg in _fire(state, seat, fighter, events)]
    if not legs:
        return events
    # Damage is applied only after every arrow is traced, so two fighters can kill each other.
    hit_by: dict[int, list[int]] = {}
    crates: list[Cell] = []
    for seat, leg in legs:
        crates += leg.crates
        for victim in leg.victims:
            hit_by.setdefault(victim, []).append(seat)
    for seat, fighter in living if hit_by else ():
        if seat in hit_by:
            events += _wound(state, seat, fighter, hit_by[seat])
    return events + break_crates(state, crates) if crates else events


def kill(state: ArrowsState, seat: int, fighter: Fighter) -> None:
    fighter.lives = 0
    fighter.hold("")
    fighter.returns_at = state.tick + ticks(state.rules.players.respawn_seconds)
    state.trail = without(state.trail, seat)


def _fire(state: ArrowsState, seat: int, fighter: Fighter, events: list[Event]) -> list[Leg]:
    effect, lag = fighter.effect, state.lag_of(seat)
    reload = ticks(state.rules.players.shot_cooldown_seconds) * effect.reload_percent // 100
    fighter.next_shot, fighter.shield_until = state.tick + reload, 0
    standing = targets(state.trail, lag, seat) if lag else state.standing()
    origin, direction = fighter.at, fighter.facing
    legs = flight(state, seat, origin, direction, effect, standing)
    if lag and origin in standing and came_straight(state.trail, lag, seat, origin, direction):
        # On the shooter's screen that fighter blocked its step, and is still right in front of it.
        if effect.pierces:
            legs = [legs[0]._replace(victims=(standing[origin], *legs[0].victims))]
        else:
            side_lanes = legs[1:] if effect.side_lanes else []
            legs = [Leg(origin, direction, origin, (standing[origin],)), *side_lanes]
    events.append(Shot(seat, origin, direction, legs[0].end))
    if len(legs) > 1:
        events += [Flew(seat, leg.origin, leg.direction, leg.end) for leg in legs[1:]]
        if effect.turns:
            events += end_pickup(seat, fighter)
    return legs


def _wound(state: ArrowsState, seat: int, fighter: Fighter, shooters: list[int]) -> list[Event]:
    shooters = [shooter for shooter in shooters if state.can_hurt(shooter, seat)]
    if not shooters:
        return [Blocked(seat, fighter.at)]
    mates = tuple(shooter for shooter in shooters if state.are_team_mates(shooter, seat))
    is_immune = state.tick < fighter.shield_until
    absorbed = not is_immune and fighter.effect.absorbs
    wounds = 0 if is_immune else len(shooters) - absorbed
    events: list[Event] = [Hit(seat, fighter.at, not wounds, tuple(shooters), mates)]
    if absorbed:
        events += end_pickup(seat, fighter)
    if wounds < fighter.lives:
        fighter.lives -= wounds
        return events
    kill(state, seat, fighter)
    for shooter, killer in enumerate(state.fighters):
        if killer and shooter in shooters and shooter not in mates:
            killer.kills += 1
    return [*events, Died(seat, fighter.at, tuple(shooters), mates)]
