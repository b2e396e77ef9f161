"""Lines of fire: the cells that an arrow would cross if it were shot now, and whom it would hit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.sim.arrows.fighter import Fighter
from game.sim.arrows.flight import Leg, flight
from game.sim.arrows.match import ArrowsMatch
from game.sim.grid import OFFSETS, Cell, Direction, ahead, distance
from game.sim.ticks import ticks
from game.ui.arrows.drawing.colours import lettering_of
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, DANGER, INK

_WARNING_SECONDS = 0.3
"""A line shows this long before its bow is ready, which is time enough to step out of it."""
_JUT = 0.3


class LineOfFire(NamedTuple):
    """A straight stretch of a flight, up to a fighter, a corner or the flight's end."""

    seat: int
    direction: Direction
    cells: list[Cell]
    """The empty cells on the way."""
    target: int | None
    """The seat that would lose a life, unless that is a team-mate's."""
    leads_on: bool = False
    """Whether the arrow goes on from here to a target."""
    corner: Cell | None = None
    """Its first or last cell, if the arrow turns there."""

    @property
    def is_aimed(self) -> bool:
        return self.leads_on or self.target is not None

    def span(self) -> Box:
        """The box around its cells, in cells. It must have some."""
        (left, top), (right, bottom) = sorted((self.cells[0], self.cells[-1]))
        return Box(left, top, right - left + 1, bottom - top + 1)


def lines_of_fire(match: ArrowsMatch, fighters: Mapping[int, Fighter]) -> list[LineOfFire]:
    """The lines of each of these living fighters whose bow is ready, or nearly."""
    if match.result or not match.in_play:
        return []
    standing = {fighter.at: seat for seat, fighter in fighters.items()}
    lines = []
    for seat, fighter in fighters.items():
        if fighter.next_shot - match.tick > ticks(_WARNING_SECONDS):
            continue
        legs = flight(match, seat, fighter.at, fighter.facing, match.effect_of(fighter), standing)
        own = [line for leg in legs for line in _lines_along(match, fighters, seat, leg)]
        turns = match.effect_of(fighter).turns and len(legs) > 1
        if turns:
            (before, after), corner = own, legs[0].end
            own = [
                before._replace(cells=[*before.cells, corner], corner=corner),
                after._replace(cells=[corner, *after.cells], corner=corner),
            ]
        if turns or match.effect_of(fighter).pierces:
            own = [
                line._replace(leads_on=any(later.target is not None for later in own[index + 1 :]))
                for index, line in enumerate(own)
            ]
        lines += own
    return lines


def _lines_along(
    match: ArrowsMatch, fighters: Mapping[int, Fighter], seat: int, leg: Leg
) -> Iterator[LineOfFire]:
    def between(start: Cell, stop: Cell) -> list[Cell]:
        return [ahead(start, leg.direction, count) for count in range(1, distance(start, stop))]

    start = leg.origin
    for other in leg.victims:
        victim = fighters[other]
        is_safe = match.tick < victim.shield_until or match.are_team_mates(seat, other)
        yield LineOfFire(seat, leg.direction, between(start, victim.at), None if is_safe else other)
        start = victim.at
    if start != leg.end:
        yield LineOfFire(seat, leg.direction, between(start, leg.end), None)


def lives_at_stake(lines: Sequence[LineOfFire]) -> Counter[int]:
    """By seat, how many arrows would hit."""
    return Counter(line.target for line in lines if line.target is not None)


def _band(line: LineOfFire) -> Box:
    """Its span, without what would jut out beyond a corner."""
    span = line.span()
    if line.corner is None:
        return span
    dx, dy = (side * (-_JUT if line.leads_on else _JUT) for side in OFFSETS[line.direction])
    return Box(span.x + max(0, dx), span.y + max(0, dy), span.w - abs(dx), span.h - abs(dy))


def draw_line(canvas: Canvas, camera: Camera, match: ArrowsMatch, line: LineOfFire) -> None:
    """Small chevrons in the archer's colour; on a red band, and larger, if they lead to someone."""
    aimed, seen = line.is_aimed, canvas.visible.inset(-camera.cell)
    if aimed and line.cells:
        x, y, w, h = (length * camera.cell for length in _band(line))
        band, across = Box(camera.x + x, camera.y + y, w, h), ANGLES[line.direction] % 180 == 0
        for width, colour, alpha in ((0.44, INK, 0.6), (0.34, DANGER, 0.95)):
            thick = width * camera.cell
            sides = (w, thick) if across else (thick, h)
            canvas.fill(Box.around(band.cx, band.cy, *sides), colour, alpha)
    tint = CREAM if aimed else lettering_of(match, line.seat)
    size, alpha = (0.36, 1.0) if aimed else (0.24, 0.7)
    for cell in line.cells:
        x, y = camera.centre(cell)
        if seen.has(x, y) and cell != line.corner:
            angle = ANGLES[line.direction]
            canvas.image("facing", x, y, size * camera.cell, tint=tint, alpha=alpha, angle=angle)
