"""What the people at this machine picked last, for *Same again*. It lasts as long as the window."""

from typing import NamedTuple

from game.session.session import Session
from game.sim.grid import Cell, distance
from game.sim.paint.board import Board
from game.sim.paint.setup import taken_spawns
from game.ui.screens.interfaces import Window


class Picks(NamedTuple):
    characters: tuple[str, ...] = ()
    spawns: tuple[Cell, ...] = ()


class LastPicks:
    """A person is known by name, since seats change, or failing that by their controls."""

    def __init__(self) -> None:
        self._picks: dict[str | int, Picks] = {}
        self.repeating: set[int] = set()
        """The seats that have asked for the same again in this round's setup."""

    def keep(self, session: Session, board: Board) -> None:
        """Call when the picks are over."""
        self.repeating.clear()
        for seat in session.seats:
            player = board.players[seat]
            for key in _keys(session, seat):
                self._picks[key] = Picks(tuple(player.picks), tuple(player.spawns))

    def of(self, session: Session, seat: int) -> Picks:
        known = (self._picks[key] for key in _keys(session, seat) if key in self._picks)
        return next(known, Picks())


def last_picks(window: Window) -> LastPicks:
    kept: LastPicks = window.kept_state.setdefault(LastPicks, LastPicks())
    return kept


def nearest_free(board: Board, cell: Cell) -> Cell:
    """The cell itself if it can be picked as a spawn cell."""
    taken = taken_spawns(board)
    return min(board.arena.ground, key=lambda one: (one in taken, distance(one, cell)))


def _keys(session: Session, seat: int) -> list[str | int]:
    occupant = session.series.seats[seat]
    if not (occupant and seat in session.seat_by_player):
        return []
    return [occupant.name, session.seat_by_player.index(seat)]
