"""Where steps end, and how characters die and are reborn."""

from game.sim.arena import OUTSIDE, TRAP
from game.sim.frame import IDLE
from game.sim.grid import Cell, distance, reading_order
from game.sim.match import Event
from game.sim.paint.board import Board, Strokes
from game.sim.paint.events import Cause, Fallen, Reborn
from game.sim.paint.rules import Ability
from game.sim.paint.team import Character
from game.sim.ticks import ticks

_DEADLY: dict[int, Cause] = {OUTSIDE: "fall", TRAP: "trap"}


def arrive(board: Board, strokes: Strokes) -> list[Event]:
    """Advance every step. A finished one paints its cell, or kills the character."""
    events: list[Event] = []
    for one in board.everyone():
        if one.step is None:
            continue
        elapsed, duration = board.tick + 1 - one.step.began, board.duration_of(one.step)
        if 2 * elapsed >= duration:
            one.at = one.step.target
        if elapsed >= duration:
            one.step = None
            wait = ticks(board.rules.players.edge_wait_seconds)
            seat = board.seat_of(one)
            board.players[seat].wary_until = board.tick + 1 + wait
            if cause := _DEADLY.get(board.arena.at(one.at)):
                events.append(kill(board, one, cause))
            elif setters := _spring_snares(board, one):
                events.append(kill(board, one, "snare", "snare", setters))
            else:
                strokes.append((seat, one.at))
    return events


def kill(
    board: Board,
    character: Character,
    cause: Cause,
    ability: Ability | None = None,
    killers: tuple[int, ...] = (),
) -> Fallen:
    """Only a death by an `ability` is a kill: for `killers`, or else the opposing seat."""
    character.alive = False
    character.died_at = board.tick
    character.step = character.acts_at = None
    seat = board.seat_of(character)
    player = board.players[seat]
    player.stale_direction, player.queued = player.direction, IDLE
    for one in board.led_by(seat):
        one.selected = one.alive
    killers = (killers or (1 - character.seat,)) if ability else ()
    return Fallen(seat, character.who, character.at, cause, killers, ability)


def revive(board: Board) -> list[Event]:
    due = [one for one in board.everyone() if not one.alive and board.tick >= board.reborn_at(one)]
    if not due:
        return []
    held = board.held_cells()
    for one in sorted(due, key=lambda one: (one.spawn in held, reading_order(one.spawn))):
        one.at = _free_cell_near(board, one.spawn)
        one.alive = True
        one.ready_at = 0
        one.shield_until = board.tick + 1 + ticks(board.rules.players.spawn_shield_seconds)
    for seat in range(len(board.players)):
        living = [one for one in board.led_by(seat) if one.alive]
        if living and not board.selected_by(seat):
            living[0].selected = True
    return [Reborn(board.seat_of(one), one.who, one.at) for one in due]


def _spring_snares(board: Board, character: Character) -> tuple[int, ...]:
    """The seats whose snares a character has arrived in. Those snares are gone."""
    setters = [
        one for one in board.teams[1 - character.seat].characters if one.snare == character.at
    ]
    for one in setters:
        one.snare = None
    return tuple(dict.fromkeys(map(board.seat_of, setters)))


def _free_cell_near(board: Board, spawn: Cell) -> Cell:
    held = board.held_cells()
    if spawn not in held:
        return spawn
    free = (cell for cell in board.arena.ground if cell not in held)
    return min(free, key=lambda cell: (distance(cell, spawn), reading_order(cell)))
