"""What painting each cell would add to a side's lead."""

from collections.abc import Iterator, Sequence

from game.sim.grid import Cell
from game.sim.paint.abilities import PAINTING, blast, reached
from game.sim.paint.board import Board
from game.sim.paint.team import Character, side_of

_GAINS = tuple(bytes(table).ljust(256, b"\0") for table in ((1, 0, 2), (1, 2, 0)))
"""For each side, by the cell's owner."""
_HILL_FACTOR = 2


def gains_of(board: Board, side: int, hill: Sequence[int] = ()) -> bytearray:
    """By spot. Given the spots of a hill, paint anywhere else gains nothing."""
    if not hill:
        return board.paint.translate(_GAINS[side])
    gains = bytearray(len(board.paint))
    for spot in hill:
        gains[spot] = _HILL_FACTOR * _GAINS[side][board.paint[spot]]
    return gains


def about_to_be_painted(board: Board, side: int, mates: Sequence[Character]) -> Iterator[Cell]:
    """The cells that a team-mate, or a bomb of the side's, is about to paint."""
    for mate in mates:
        if mate.step:
            yield mate.step.target
        elif mate.acts_at is not None and board.talent(mate).ability in (*PAINTING, "bomb"):
            yield from reached(board, mate)
    for bomb in board.bombs:
        if side_of(bomb.seat) == side:
            yield from blast(bomb.at)
