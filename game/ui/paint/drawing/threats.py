"""Which cells are about to kill, and whom, as far as can be told without any further input."""

from collections.abc import Iterable
from typing import NamedTuple

from game.sim.arena import FLOOR
from game.sim.grid import Cell
from game.sim.paint.abilities import STRIKING, blast, reached
from game.sim.paint.board import Board, Bomb
from game.sim.paint.team import Character, side_of
from game.sim.ticks import at_least_a_tick


class Threat(NamedTuple):
    """A floor cell that an attack of the side `seat` is going to strike."""

    cell: Cell
    seat: int
    lands_at: int
    progress: float
    """From 0 at the first warning to 1 as it strikes."""


def wind_up(board: Board, one: Character, now: float) -> float:
    """How far a wind-up has come, from 0 to 1."""
    if one.acts_at is None:
        return 0
    return _progress(one.acts_at + 1 - now, at_least_a_tick(board.talent(one).seconds))


def fuse_of(board: Board, bomb: Bomb) -> int:
    """A bomb's whole fuse in ticks: the longest of its player's, since it names no character."""
    talents = [board.talent(one) for one in board.led_by(bomb.seat)]
    return max((each.fuse_ticks for each in talents if each.ability == "bomb"), default=0)


def threats(board: Board, characters: Iterable[tuple[Character, float]]) -> list[Threat]:
    """Of every bomb, and of these characters' wind-ups, each at its own time in ticks."""
    found = []
    for bomb in board.bombs:
        burnt = _progress(bomb.explodes_at - board.tick, fuse_of(board, bomb))
        found += [
            Threat(cell, side_of(bomb.seat), bomb.explodes_at, burnt) for cell in blast(bomb.at)
        ]
    for one, now in characters:
        talent = board.talent(one)
        if one.acts_at is None:
            continue
        if talent.ability in STRIKING:
            lands_at, progress = one.acts_at, wind_up(board, one, now)
        elif talent.ability == "bomb":
            lands_at = one.acts_at + talent.fuse_ticks
            progress = 0 if talent.fuse_ticks else wind_up(board, one, now)
        else:
            continue
        found += [Threat(cell, one.seat, lands_at, progress) for cell in reached(board, one)]
    return [threat for threat in found if board.arena.at(threat.cell) == FLOOR]


def is_in_peril(board: Board, one: Character, coming: Iterable[Threat]) -> bool:
    """Whether a character dies if it only finishes the step or dash that it has begun."""
    if one.step and (
        board.arena.at(one.step.target) != FLOOR
        or one.step.target in board.snares_against(one.seat)
    ):
        return True
    return any(
        threat.seat != one.seat
        and threat.lands_at >= one.shield_until
        and threat.cell == _cell_at(board, one, threat.lands_at)
        for threat in coming
    )


def _cell_at(board: Board, one: Character, tick: int) -> Cell:
    if one.step and 2 * (tick + 1 - one.step.began) >= board.duration_of(one.step):
        return one.step.target
    if one.acts_at is not None and one.acts_at <= tick and board.talent(one).ability == "dash":
        return [one.at, *reached(board, one)][-1]
    return one.at


def _progress(left: float, whole: int) -> float:
    return min(1, max(0, 1 - left / max(1, whole)))
