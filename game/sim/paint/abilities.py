"""The six abilities: which cells each one reaches, and what it does to them."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from game.sim.arena import FLOOR
from game.sim.grid import OFFSETS, Cell, Direction, ahead, neighbours
from game.sim.match import Event
from game.sim.paint.board import Board, Bomb, Strokes
from game.sim.paint.events import Acted, Deflected, Exploded
from game.sim.paint.life_cycle import kill
from game.sim.paint.rules import Ability
from game.sim.paint.team import Character, side_of


class Aim(NamedTuple):
    """The side that uses an ability, and from where, which way and how far."""

    seat: int
    origin: Cell
    direction: Direction
    reach: int


def _slash(board: Board, aim: Aim) -> list[Cell]:
    across_y, across_x = OFFSETS[aim.direction]
    middles = (ahead(aim.origin, aim.direction, depth + 1) for depth in range(aim.reach))
    return [(x + side * across_x, y + side * across_y) for x, y in middles for side in (-1, 0, 1)]


def _line(board: Board, aim: Aim) -> list[Cell]:
    return list(board.arena.ray(aim.origin, aim.direction, aim.reach))


def _shoot(board: Board, aim: Aim) -> list[Cell]:
    line = _line(board, aim)
    stops = [line.index(one.at) for one in board.targets(aim.seat) if one.at in line]
    return line[: min(stops) + 1] if stops else line


def _bomb(board: Board, aim: Aim) -> list[Cell]:
    return blast(ahead(aim.origin, aim.direction, aim.reach))


def _dash(board: Board, aim: Aim) -> list[Cell]:
    barred = board.held_cells() + board.snares_against(aim.seat)
    return list(
        takewhile(
            lambda cell: board.arena.at(cell) == FLOOR and cell not in barred, _line(board, aim)
        )
    )


def _snare(board: Board, aim: Aim) -> list[Cell]:
    cell = ahead(aim.origin, aim.direction, aim.reach)
    return [cell] if board.arena.at(cell) == FLOOR else []


def blast(centre: Cell) -> list[Cell]:
    return [centre, *neighbours(centre)]


REACHES: dict[Ability, Callable[[Board, Aim], list[Cell]]] = {
    "slash": _slash,
    "shoot": _shoot,
    "bomb": _bomb,
    "splash": _line,
    "dash": _dash,
    "snare": _snare,
}
STRIKING: tuple[Ability, ...] = ("slash", "shoot")
PAINTING: tuple[Ability, ...] = ("splash", "dash", "snare")


def reached(board: Board, character: Character) -> list[Cell]:
    """The cells that a character's ability would reach if it took effect now."""
    talent = board.talent(character)
    aim = Aim(character.seat, character.at, character.facing, talent.reach)
    return REACHES[talent.ability](board, aim)


def act(board: Board, strokes: Strokes) -> list[Event]:
    """Wind-ups that are over take effect: all dashes together, then all others together."""
    actors = [one for one in board.everyone() if one.acts_at == board.tick]
    if not actors and not board.bombs:
        return []
    dashers = [one for one in actors if board.talent(one).ability == "dash"]
    acts = _run_dashes(board, dashers)
    acts += [_take_effect(board, one) for one in actors if one not in dashers]
    for one in actors:
        one.acts_at = None
    blasts = _burn_fuses(board)

    painting: list[Acted | Exploded] = [one for one in acts if one.ability in PAINTING]
    striking: list[Acted | Exploded] = [one for one in acts if one.ability in STRIKING]
    strokes += [(one.seat, cell) for one in [*painting, *blasts] for cell in one.cells]
    return [*acts, *blasts, *_strike(board, [*striking, *blasts])]


def _acted(board: Board, character: Character, cells: list[Cell]) -> Acted:
    ability = board.talent(character).ability
    return Acted(
        board.seat_of(character),
        character.who,
        ability,
        character.at,
        character.facing,
        tuple(cells),
    )


def _run_dashes(board: Board, dashers: list[Character]) -> list[Acted]:
    paths = [reached(board, one) for one in dashers]
    ends = [path[-1] for path in paths if path]
    acts = []
    for one, path in zip(dashers, paths, strict=True):
        succeeds = bool(path) and ends.count(path[-1]) == 1
        acts.append(_acted(board, one, path if succeeds else []))
        if succeeds:
            one.at = path[-1]
    return acts


def _take_effect(board: Board, character: Character) -> Acted:
    talent, cells = board.talent(character), reached(board, character)
    if talent.ability == "bomb":
        board.bombs.append(Bomb(board.seat_of(character), cells[0], board.tick + talent.fuse_ticks))
    elif talent.ability == "snare" and cells:
        character.snare = cells[0]
    return _acted(board, character, cells)


def _burn_fuses(board: Board) -> list[Exploded]:
    due = [bomb for bomb in board.bombs if bomb.explodes_at <= board.tick]
    board.bombs = [bomb for bomb in board.bombs if bomb.explodes_at > board.tick]
    return [Exploded(bomb.seat, tuple(blast(bomb.at))) for bomb in due]


def _strike(board: Board, attacks: list[Acted | Exploded]) -> list[Event]:
    events: list[Event] = []
    for side in range(len(board.teams)):
        for target in board.targets(side):
            landed = [
                one for one in attacks if side_of(one.seat) == side and target.at in one.cells
            ]
            if not landed:
                continue
            attackers = tuple(dict.fromkeys(one.seat for one in landed))
            if board.tick < target.shield_until:
                events.append(Deflected(target.at, attackers))
            else:
                ability = landed[0].ability if isinstance(landed[0], Acted) else "bomb"
                events.append(kill(board, target, "attack", ability, attackers))
    return events
