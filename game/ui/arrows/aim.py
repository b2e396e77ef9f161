"""Lines of fire: the cells that an arrow would cross if it were shot now, and whom it would hit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import Cell, Direction
from game.sim.ticks import ticks
from game.ui.arrows.colours import lettering_of
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.match.figure import ANGLES
from game.ui.theme import CREAM, DANGER, INK

_WARNING_SECONDS = 0.3
"""A line shows this long before its bow is ready, which is time enough to step out of it."""


class LineOfFire(NamedTuple):
    seat: int
    direction: Direction
    cells: list[Cell]
    """The empty cells on the way."""
    target: int | None
    """The seat that would lose a life, unless that is a team-mate's."""

    def span(self) -> Box:
        """The box around its cells, in cells. It must have some."""
        (left, top), (right, bottom) = sorted((self.cells[0], self.cells[-1]))
        return Box(left, top, right - left + 1, bottom - top + 1)


def lines_of_fire(match: ArrowsMatch, fighters: Mapping[int, Fighter]) -> list[LineOfFire]:
    """A line for each of these living fighters whose bow is ready, or nearly."""
    if match.result or not match.in_play:
        return []
    standing = {fighter.at: seat for seat, fighter in fighters.items()}
    lines = []
    for seat, fighter in fighters.items():
        if fighter.next_shot - match.tick > ticks(_WARNING_SECONDS):
            continue
        cells, target = [], None
        for cell in match.arena.ray(fighter.at, fighter.facing):
            if cell in standing:
                other = standing[cell]
                shielded = match.tick < fighters[other].shield_until
                target = None if shielded or match.are_team_mates(seat, other) else other
                break
            cells.append(cell)
        lines.append(LineOfFire(seat, fighter.facing, cells, target))
    return lines


def lives_at_stake(lines: Sequence[LineOfFire]) -> Counter[int]:
    """By seat, how many arrows would hit."""
    return Counter(line.target for line in lines if line.target is not None)


def draw_line(canvas: Canvas, lens: Camera, match: ArrowsMatch, line: LineOfFire) -> None:
    """Small chevrons in the archer's colour; on a red band, and larger, if they lead to someone."""
    aimed, seen = line.target is not None, canvas.visible.inset(-lens.cell)
    if aimed and line.cells:
        x, y, w, h = (length * lens.cell for length in line.span())
        band, across = Box(lens.x + x, lens.y + y, w, h), ANGLES[line.direction] % 180 == 0
        for width, colour, alpha in ((0.44, INK, 0.6), (0.34, DANGER, 0.95)):
            thick = width * lens.cell
            sides = (w, thick) if across else (thick, h)
            canvas.fill(Box.around(band.cx, band.cy, *sides), colour, alpha)
    tint = CREAM if aimed else lettering_of(match, line.seat)
    size, alpha = (0.36, 1.0) if aimed else (0.24, 0.7)
    for cell in line.cells:
        x, y = lens.centre(cell)
        if seen.has(x, y):
            angle = ANGLES[line.direction]
            canvas.image("facing", x, y, size * lens.cell, tint=tint, alpha=alpha, angle=angle)
