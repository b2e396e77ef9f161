"""Marks at a pane's edge for the figures that it does not show."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.ui.draw.box import Box
from game.ui.draw.camera import Point
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, DANGER, INK, PLAYERS, WHITE
from game.ui.viewing.framing import Pane, Places
from game.ui.viewing.sighting import NO_TEAMS, OWN_EMBLEMS, Emblems, Sides, Sighting

_INSET = 30
_SPACING = 32
_SLIDES = sorted(range(-160, 161, 8), key=abs)
_FAR_CELLS = 60


class Urgency(IntEnum):
    OWN = 0
    """The player's own figure, or a team-mate's."""
    OPPONENT = 1
    IN_LINE = 2
    AIMING = 3


class EdgeMark(NamedTuple):
    seat: int
    at: Point
    urgency: Urgency
    source: Point
    """Where on the canvas the player is whom it concerns."""
    angle: float
    """From that player to the figure, in degrees clockwise from the right."""
    cells: float
    """How far apart the two are."""


def edge_marks(
    pane: Pane,
    places: Places,
    sightings: Sequence[Sighting],
    covers: Sequence[Box] = (),
    sides: Sides = NO_TEAMS,
    scale: float = 1,
) -> list[EdgeMark]:
    """A mark for each figure outside the pane or under a cover. The most urgent come first."""
    clear = pane.box.inset(pane.camera.cell * 0.25)
    marks, spacing = [], _SPACING * scale
    size, seen = pane.camera.figure, pane.box.inset(-pane.camera.figure / 2)
    spots = (pane.camera.centre(one.at) for one in sightings)
    figures = [Box.around(*spot, size * 1.4, size * 1.8) for spot in spots if seen.has(*spot)]
    pane = pane._replace(box=room_for_marks(pane.box, scale))
    for one in sightings:
        spot = pane.camera.centre(one.at)
        if not clear.has(*spot) or any(cover.has(*spot) for cover in covers):
            marks.append(_mark(pane, places, one, sides))
    taken, placed = [cover.inset(-spacing / 2) for cover in (*covers, *figures)], []
    for mark in sorted(marks, key=lambda mark: -mark.urgency):
        # A line of fire is marked on the line itself.
        at = mark.at if mark.urgency >= Urgency.IN_LINE else free_spot(pane.box, mark.at, taken)
        taken.append(Box.around(*at, 2 * spacing, 2 * spacing))
        placed.append(mark._replace(at=at))
    return placed


def room_for_marks(pane: Box, scale: float) -> Box:
    """Larger signs keep further from the edge."""
    return pane.inset(_INSET * (scale - 1))


def most_pressing(marks: Sequence[EdgeMark]) -> list[EdgeMark]:
    """For a small pane: every line of fire, and the two nearest other opponents."""
    others = [mark for mark in marks if mark.urgency is Urgency.OPPONENT]
    nearest = sorted(others, key=lambda mark: mark.cells)[:2]
    return [*(mark for mark in marks if mark.urgency >= Urgency.IN_LINE), *nearest]


def _urgency(one: Sighting, seat: int, sides: Sides) -> Urgency:
    if sides[seat] == sides[one.seat]:
        return Urgency.OWN
    if seat in one.aims_at:
        return Urgency.AIMING
    return Urgency.IN_LINE if seat in one.in_line_with else Urgency.OPPONENT


def _mark(pane: Pane, places: Places, one: Sighting, sides: Sides) -> EdgeMark:
    seat = max(
        pane.seats, key=lambda seat: (_urgency(one, seat, sides), -math.dist(places[seat], one.at))
    )
    (x, y), (to_x, to_y) = pane.camera.centre(places[seat]), pane.camera.centre(one.at)
    return EdgeMark(
        one.seat,
        on_the_edge(pane.box, (x, y), (to_x, to_y)),
        _urgency(one, seat, sides),
        (x, y),
        math.degrees(math.atan2(to_y - y, to_x - x)),
        math.dist(places[seat], one.at),
    )


def on_the_edge(pane: Box, source: Point, target: Point) -> Point:
    """Where the line from one point to the other leaves the pane, or just short of that."""
    (x, y), (to_x, to_y), track = source, target, pane.inset(_INSET)
    end_x, end_y = _within(track, target)
    share = min(
        (end_x - x) / (to_x - x) if end_x != to_x != x else 1,
        (end_y - y) / (to_y - y) if end_y != to_y != y else 1,
    )
    return _within(track, (x + (to_x - x) * share, y + (to_y - y) * share))


def _within(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def free_spot(pane: Box, wanted: Point, taken: Sequence[Box]) -> Point:
    """The nearest place along the same edge that nothing has taken."""
    track, (x, y) = pane.inset(_INSET), wanted
    on_a_side = min(x - track.x, track.right - x) < min(y - track.y, track.bottom - y)
    if on_a_side:
        start, low, high = y, track.y, track.bottom
        spans = [(box.y, box.bottom) for box in taken if box.x <= x < box.right]
    else:
        start, low, high = x, track.x, track.right
        spans = [(box.x, box.right) for box in taken if box.y <= y < box.bottom]
    for slide in _SLIDES:
        along = min(max(start + slide, low), high)
        if not any(first <= along < last for first, last in spans):
            return (x, along) if on_a_side else (along, y)
    return wanted


def draw_edge_mark(
    canvas: Canvas,
    mark: EdgeMark,
    throb: float,
    sides: Sides = NO_TEAMS,
    emblems: Emblems = OWN_EMBLEMS,
) -> None:
    """`throb` is a wave from -1 to 1. Urgency shows in size and shape as well as in colour."""
    (x, y), turn = mark.at, math.radians(mark.angle)
    dx, dy = math.cos(turn), math.sin(turn)
    if mark.urgency >= Urgency.IN_LINE:
        aiming = mark.urgency is Urgency.AIMING
        _draw_line_of_fire(canvas, mark, 24 if aiming else 14)
        grown, rim = 1.2 + 0.08 * throb if aiming else 1.1, DANGER
        if aiming:
            canvas.image(
                "spark",
                x,
                y,
                76 * canvas.sign_scale,
                colour=WHITE,
                angle=45,
                stretch=(grown / 1.2,) * 2,
            )
    else:
        grown = 1 - 0.25 * min(1, mark.cells / _FAR_CELLS)
        rim = CREAM if mark.urgency is Urgency.OWN else INK
    grown *= canvas.sign_scale
    stretch, colour, out = (grown, grown), PLAYERS[sides[mark.seat]], 20 * grown
    canvas.image(
        "facing", x + dx * out, y + dy * out, 20, tint=colour, angle=mark.angle, stretch=stretch
    )
    canvas.image("disc", x, y, 32, colour=rim, stretch=stretch)
    canvas.image("disc", x, y, 26, colour=INK, stretch=stretch)
    canvas.image(f"emblem-{emblems[mark.seat] + 1}", x, y, 20, tint=colour, stretch=stretch)


def _draw_line_of_fire(canvas: Canvas, mark: EdgeMark, size: float) -> None:
    """Chevrons from the mark towards the player, which stop short of the player."""
    turn, room = math.radians(mark.angle), math.dist(mark.at, mark.source) - 40
    for step in range(3):
        if (back := (40 + step * 22) * canvas.sign_scale) < room:
            x, y = mark.at[0] - math.cos(turn) * back, mark.at[1] - math.sin(turn) * back
            canvas.image(
                "facing", x, y, size * canvas.sign_scale, tint=DANGER, angle=mark.angle + 180
            )
