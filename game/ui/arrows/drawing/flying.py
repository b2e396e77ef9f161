"""Arrows in flight, where they take time to arrive."""

from game.sim.arena import FLOOR
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.slow_arrows import cells_flown
from game.sim.arrows.state import Arrow
from game.sim.grid import OFFSETS, ahead
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.arrows.drawing.colours import colour_of
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.figure import ANGLES

_TRAIL_CELLS = 2.2


def flown(match: ArrowsMatch, arrow: Arrow, fraction: float) -> float:
    """How many cells from its start to draw it. Its middle never leaves the cell that it is in."""
    steady = (arrow.age - 1 + fraction) * max(1, match.rules.players.arrow_speed) / TICKS_PER_SECOND
    # It is in its first cell at once, and stays there for as long as two cells take.
    cells = max(steady - 0.5, 0.8 + steady * 0.35)
    is_blocked = not arrow.pierces and match.terrain.at(ahead(arrow.at, arrow.direction)) != FLOOR
    return min(cells, cells_flown(match, arrow.age) + (0.15 if is_blocked else 0.5))


def place_of(match: ArrowsMatch, arrow: Arrow, fraction: float) -> Point:
    (x, y), (dx, dy) = arrow.at, OFFSETS[arrow.direction]
    lead = flown(match, arrow, fraction) - cells_flown(match, arrow.age)
    return x + dx * lead, y + dy * lead


def draw_flying(
    canvas: Canvas, camera: Camera, series: Series, match: ArrowsMatch, fraction: float
) -> None:
    size, seen = camera.figure, canvas.visible.inset(-2 * camera.figure)
    for arrow in match.arrows:
        x, y = camera.centre(place_of(match, arrow, fraction))
        if not seen.has(x, y):
            continue
        (dx, dy), angle = OFFSETS[arrow.direction], ANGLES[arrow.direction]
        length = min(_TRAIL_CELLS, flown(match, arrow, fraction) - 0.3)
        behind = x - dx * length * size / 2, y - dy * length * size / 2
        colour = colour_of(series, arrow.seat)
        canvas.image("streak", *behind, size, tint=colour, angle=angle, stretch=(length, 0.8))
        canvas.image("flying-arrow", x, y, size * 1.1, tint=colour, angle=angle)
