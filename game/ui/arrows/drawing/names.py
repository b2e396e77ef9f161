"""The fighters' names in the arena, shown where there is room for them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.arena import Arena
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.labels import Label, LabelPlacer, box_around
from game.ui.theme import CREAM, INK, Colour

_LETTERS = 13
_HEIGHT = 19
_WIDEST = 132
_PADDING = 6
_HEAD, _FEET, _SIDE = 0.6, 0.3, 0.15
"""How far a figure and its lives reach beyond its cell, if it has room."""
_IN_A_CROWD = 0.7
"""The share of that which it reaches next to another."""
_RIM = 0.9
"""How many cells beyond the arena a name may reach."""


class Name(NamedTuple):
    text: str
    at: Point
    colour: Colour
    mine: bool
    room: float = 0
    signs: Box | None = None
    """Where the lives and the facing mark are, which the name keeps clear of."""


def footprint(at: Point, camera: Camera, room: float = 0) -> Box:
    """What a figure covers, in cells. `room` is that of its `Spot`."""
    size = camera.figure / camera.cell
    head, feet, side = (size * reach * room for reach in (_HEAD, _FEET, _SIDE))
    x, y, w, h = Box.around(at[0] + 0.5, at[1] + 0.5, size, size)
    return Box(x - side, y - head, w + 2 * side, h + head + feet)


class NamePlates:
    def __init__(self) -> None:
        self._placer: LabelPlacer[int] = LabelPlacer()
        self.placed: dict[int, Box] = {}
        """By seat, where the names were last placed, in cells."""
        self._names: dict[int, Name] = {}

    def place(
        self,
        canvas: Canvas,
        camera: Camera,
        arena: Arena,
        names: dict[int, Name],
        obstacles: Sequence[Box],
        now: float,
    ) -> None:
        labels = {
            seat: Label(
                _room_of(name, camera),
                (_width(canvas, name) / camera.cell, _HEIGHT * canvas.sign_scale / camera.cell),
            )
            for seat, name in sorted(names.items(), key=lambda entry: not entry[1].mine)
        }
        figures = [label.around for label in labels.values()]
        bounds = Box(0, 0, arena.width, arena.height).inset(-_RIM)
        self.placed = self._placer.place(labels, [*figures, *obstacles], bounds, now)
        self._names = names

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for seat, place in self.placed.items():
            x, y = camera.x + place.cx * camera.cell, camera.y + place.cy * camera.cell
            if canvas.box.inset(-_WIDEST).has(x, y):
                _draw_plate(canvas, self._names[seat], round(x), round(y))


def _room_of(name: Name, camera: Camera) -> Box:
    figure = footprint(name.at, camera, max(name.room, _IN_A_CROWD))
    return box_around(figure, name.signs) if name.signs else figure


def _width(canvas: Canvas, name: Name) -> float:
    return min(_WIDEST * canvas.sign_scale, canvas.width_of(name.text, _LETTERS)) + 2 * _PADDING


def _draw_plate(canvas: Canvas, name: Name, x: float, y: float) -> None:
    box = Box.around(x, y, _width(canvas, name), _HEIGHT * canvas.sign_scale)
    canvas.panel(box, CREAM if name.mine else INK, radius=8, alpha=1 if name.mine else 0.8)
    colour = INK if name.mine else name.colour
    size, room = canvas.grown(_LETTERS), box.w - _PADDING
    with canvas.text_scale(1):
        canvas.text(name.text, x, y - 1, size, colour, align="centre", room=room)
