"""Waves of bots, called raiders, against the players. The raiders have the last four seats."""

from collections.abc import Callable

from msgspec.structs import replace

from game.sim.arrows.events import WaveBeaten, WaveStarted
from game.sim.arrows.rules import DEFENDERS, RAIDER_SEATS
from game.sim.arrows.state import ArrowsState, Wave
from game.sim.grid import reading_order
from game.sim.match import Event
from game.sim.ticks import ticks

DEFENDING_TEAM, RAIDING_TEAM = 1, 2
REINFORCEMENT_TICKS = ticks(1.5)
"""After a raider's death, the wait for the next of its wave."""

BringIn = Callable[[int], list[Event]]
"""Stands a seat's fighter on a free cell. It returns no event if there is none."""


def team_in_waves(seat: int) -> int:
    return DEFENDING_TEAM if seat < DEFENDERS else RAIDING_TEAM


def raiders_left(state: ArrowsState, wave: Wave) -> int:
    """On the field, and yet to come."""
    return wave.to_come + sum(seat in RAIDER_SEATS for seat, _ in state.living())


def has_defenders(state: ArrowsState) -> bool:
    """Once people have played, bots that help them do not keep the round going."""
    living = (one for one in state.fighters[:DEFENDERS] if one and one.lives)
    return any(one.human or not state.had_humans for one in living)


def advance(state: ArrowsState, wave: Wave, bring_in: BringIn) -> list[Event]:
    """Start or end a wave, or send in its next raiders."""
    keys = state.rules.waves
    if wave.is_breather:
        if state.tick + 1 < wave.next_at:
            return []
        number = wave.number + 1
        state.wave = wave = replace(wave, number=number, to_come=keys.size_of(number), next_at=0)
        return [WaveStarted(number), *_reinforce(state, wave, bring_in)]
    if raiders_left(state, wave) or not has_defenders(state):
        return _reinforce(state, wave, bring_in)
    state.wave = replace(wave, next_at=state.tick + 1 + ticks(keys.breather_seconds))
    return [WaveBeaten(wave.number), *_restore_defenders(state, bring_in)]


def _reinforce(state: ArrowsState, wave: Wave, bring_in: BringIn) -> list[Event]:
    events: list[Event] = []
    for seat in RAIDER_SEATS:
        last = state.fighters[seat]
        is_free = not last or (not last.lives and state.tick >= last.returns_at)
        if wave.to_come and is_free and (entered := bring_in(seat)):
            state.wave = wave = replace(wave, to_come=wave.to_come - 1)
            events += entered
    return events


def _restore_defenders(state: ArrowsState, bring_in: BringIn) -> list[Event]:
    """The dead return. The living are healed, or it would pay to die."""
    dead = []
    for seat, fighter in enumerate(state.fighters[:DEFENDERS]):
        if fighter and fighter.lives:
            fighter.lives = max(fighter.lives, state.rules.players.lives)
        elif fighter:
            dead.append((reading_order(fighter.at), seat))
    return [event for _, seat in sorted(dead) for event in bring_in(seat)]
