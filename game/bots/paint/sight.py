"""What a bot knows of its opponents: what is on the screen and has been there long enough."""

from collections.abc import Container
from typing import NamedTuple

from game.bots.paint.pace import Pace
from game.bots.paint.paths import Paths
from game.sim.grid import DIRECTIONS, Cell, Direction, distance
from game.sim.paint.abilities import REACHES, STRIKING, Aim, blast
from game.sim.paint.board import Board
from game.sim.paint.team import Character, side_of
from game.sim.ticks import at_least_a_tick, ticks


class Threat(NamedTuple):
    """Cells that an attack covers, and the tick in which it lands."""

    spots: Container[int]
    lands_at: int


class Rival(NamedTuple):
    """An opposing character as observed."""

    character: Character
    cell: Cell
    """Where it stands, or is seen to be heading."""
    stepping: bool
    ready_at: int


def cells_reached(board: Board, one: Character, origin: Cell, way: Direction) -> list[Cell]:
    talent = board.talent(one)
    # A shot flies on if its first target leaves, so all of its line counts.
    ability = "splash" if talent.ability == "shoot" else talent.ability
    return REACHES[ability](board, Aim(one.seat, origin, way, talent.reach))


class Sight:
    """The opponents, their attacks and their snares, less what began within the reaction time."""

    def __init__(self, board: Board, paths: Paths, seat: int, reaction: int) -> None:
        self._board, self._paths, self._seat = board, paths, seat
        self.pace = Pace(board, paths, side_of(seat))
        """The bot's own."""
        self._noticed = board.tick - reaction
        """What began in this tick or later is not known yet."""
        self.rivals: list[Rival] = []
        self._free_at = [board.tick] * len(board.players)
        self.marked: list[Threat] = []
        self.snares: list[int] = []
        for one in board.rivals_of(seat).characters:
            self._watch(one)
        self._watch_bombs()

    @property
    def free_at(self) -> int:
        """The tick from which any opponent can give another command."""
        return min(self._free_at[seat] for seat in self._board.seats_of(1 - side_of(self._seat)))

    def free_from(self, rival: Rival) -> int:
        """The tick from which this character's player can give another command."""
        return self._free_at[self._board.seat_of(rival.character)]

    def openings(self) -> tuple[list[Threat], list[Threat]]:
        """The attacks and the snares that opponents nearby could start once they are free."""
        board = self._board
        mine = [one for one in board.led_by(self._seat) if one.alive]
        attacks: list[Threat] = []
        snares: list[Threat] = []
        for rival in self.rivals:
            talent = board.talent(rival.character)
            threats = attacks if talent.ability in STRIKING else snares
            starts_at = max(self.free_from(rival), rival.ready_at)
            if (
                talent.ability in (*STRIKING, "snare")
                and starts_at < board.tick + 2 * self.pace.slowest
                and any(distance(one.at, rival.cell) <= talent.reach + 3 for one in mine)
            ):
                spots = self._paths.spots(
                    cell
                    for way in DIRECTIONS
                    for cell in cells_reached(board, rival.character, rival.cell, way)
                )
                threats.append(Threat(spots, starts_at + at_least_a_tick(talent.seconds) - 1))
        return attacks, snares

    def _watch(self, one: Character) -> None:
        board, talent = self._board, self._board.talent(one)
        unnoticed = one.ready_at and one.ready_at - ticks(talent.cooldown_seconds) >= self._noticed
        if one.snare and not (unnoticed and one.acts_at is None):
            self.snares.append(board.arena.index(one.snare))
        if not one.alive:
            return
        cell, stepping, free_at = one.at, False, self._free_at[board.seat_of(one)]
        if one.step:
            stepping = one.step.began < self._noticed
            cell = one.step.target if stepping else one.step.origin
            if stepping:
                self._free_at[board.seat_of(one)] = max(
                    free_at, one.step.began + board.duration_of(one.step)
                )
        elif one.acts_at is not None and not unnoticed:
            self._free_at[board.seat_of(one)] = max(free_at, one.acts_at + 1)
            self._watch_wind_up(one, one.acts_at)
        self.rivals.append(Rival(one, cell, stepping, 0 if unnoticed else one.ready_at))

    def _watch_wind_up(self, one: Character, acts_at: int) -> None:
        talent = self._board.talent(one)
        cells = cells_reached(self._board, one, one.at, one.facing)
        if talent.ability in STRIKING:
            self.marked.append(Threat(self._paths.spots(cells), acts_at))
        elif talent.ability == "bomb":
            self._mark_blast(cells[0], acts_at + talent.fuse_ticks)
        elif talent.ability == "snare":
            self.snares += self._paths.spots(cells)

    def _watch_bombs(self) -> None:
        board = self._board
        for bomb in board.bombs:
            if side_of(bomb.seat) != side_of(self._seat):
                talents = map(board.talent, board.led_by(bomb.seat))
                warnings = (
                    at_least_a_tick(talent.seconds) - 1 + talent.fuse_ticks
                    for talent in talents
                    if talent.ability == "bomb"
                )
                if bomb.explodes_at - min(warnings, default=0) < self._noticed:
                    self._mark_blast(bomb.at, bomb.explodes_at)

    def _mark_blast(self, centre: Cell, lands_at: int) -> None:
        self.marked.append(Threat(self._paths.spots(blast(centre)), lands_at))
        # The middle is two steps from safety, so it must be left a step sooner.
        for spot in self._paths.spots([centre]):
            self.marked.append(Threat([spot], lands_at - self.pace.away_from(spot)))
