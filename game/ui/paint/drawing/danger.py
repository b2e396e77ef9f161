"""How danger is drawn: threatened cells, snares, bombs, and the alarm on whoever is in peril."""

from collections.abc import Collection, Sequence

from game.sim.grid import RIGHT, Cell, Direction
from game.sim.paint.board import Bomb
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.paint.drawing.badges import Pose
from game.ui.paint.drawing.colours import Colours
from game.ui.paint.drawing.threats import Threat
from game.ui.theme import DANGER, INK, LETTERING, PLAYERS, WHITE, mixed

_WAITING = mixed(DANGER, INK, 0.5)


def draw_deadly_cell(canvas: Canvas, x: float, y: float, size: float, progress: float) -> None:
    """Opaque, so that it looks the same on either paint. It fills as the strike comes nearer."""
    canvas.image("hazard-floor", x, y, size, colour=_WAITING)
    canvas.image("hazard-floor", x, y, size * 0.86, colour=DANGER, stretch=(progress, progress))
    canvas.image("hazard-frame", x, y, size)
    canvas.image("hazard-mark", x, y, size * 0.85)


def draw_threats(
    canvas: Canvas,
    camera: Camera,
    coming: Sequence[Threat],
    harmless: Collection[int],
    colours: Colours,
) -> None:
    """`harmless` are the sides whose attacks can hurt nobody who is watching."""
    soonest: dict[Cell, Threat] = {}
    for threat in sorted(coming, key=lambda each: (each.seat in harmless, each.lands_at)):
        soonest.setdefault(threat.cell, threat)
    for cell, threat in soonest.items():
        x, y = camera.centre(cell)
        if threat.seat in harmless:
            canvas.image("threat", x, y, camera.cell * 0.94, tint=LETTERING[colours[threat.seat]])
        else:
            draw_deadly_cell(canvas, x, y, camera.cell, threat.progress)


def draw_borders_in_front(
    canvas: Canvas, camera: Camera, deadly: Collection[Cell], poses: Sequence[Pose]
) -> None:
    """The border again, of each deadly cell that a head reaches into and nobody stands on."""
    for x, y in deadly:
        below = [pose.at[1] - y for pose in poses if abs(pose.at[0] - x) < 0.9]
        if any(0.5 <= gap < 1.6 for gap in below) and all(abs(gap) >= 0.5 for gap in below):
            canvas.image("hazard-frame", *camera.centre((x, y)), camera.cell)


def draw_snare(
    canvas: Canvas, x: float, y: float, size: float, colour: int, *, deadly: bool
) -> None:
    """On a dark plate, since it always lies on its own team's paint."""
    canvas.image("plate", x, y, size * 0.92, tint=LETTERING[colour])
    if deadly:
        canvas.image("hazard-floor", x, y, size, colour=INK)
        canvas.image("hazard-frame", x, y, size)
    canvas.image("snare", x, y - size * 0.05, size * 0.8, tint=LETTERING[colour])


def draw_bomb(
    canvas: Canvas, camera: Camera, bomb: Bomb, colour: int, throb: float, *, covered: bool
) -> None:
    """If a character is on its cell, it is smaller and lies in front of the feet."""
    (x, y), size = camera.centre(bomb.at), camera.figure * (0.42 if covered else 0.84)
    y += camera.figure * 0.38 * covered
    canvas.image("disc", x, y, size, colour=INK)
    canvas.image("disc", x, y, size * 0.9, colour=mixed(PLAYERS[colour], WHITE, 0.55))
    canvas.image(
        "bomb", x + size * 0.03, y - size * 0.12, size * 1.1, stretch=(1 + throb * 0.12,) * 2
    )


def draw_alarm_behind(canvas: Canvas, camera: Camera, at: Point, throb: float) -> None:
    """White and spiked like nothing else in the arena, so that it needs no colour."""
    (x, y), size = camera.centre(at), camera.figure
    canvas.image("hazard-burst", x, y - size * 0.16, size * 1.95, stretch=(1 + throb * 0.08,) * 2)


def draw_alarm_in_front(
    canvas: Canvas, camera: Camera, at: Point, facing: Direction, throb: float
) -> None:
    """A warning sign, on the side away from the face."""
    (x, y), size = camera.centre(at), camera.figure
    x += size * (-0.5 if facing == RIGHT else 0.5)
    canvas.image(
        "hazard-sign",
        x,
        y - size * 0.42,
        size * 0.44 * canvas.sign_scale,
        stretch=(1 + throb * 0.15,) * 2,
    )
