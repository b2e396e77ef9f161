"""The fighters' names in the arena, shown where there is room for them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.arena import Arena
from game.ui.arrows.drawing.marks import FRAME_SIZE
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.labels import Label, LabelPlacer
from game.ui.theme import CREAM, INK, Colour

_LETTERS = 13
_HEIGHT = 19
_WIDEST = 132
_PADDING = 6
_HEAD = 0.12
"""How far a figure rises above its cell."""
_RIM = 0.9
"""How many cells beyond the arena a name may reach."""


class Name(NamedTuple):
    text: str
    at: Point
    colour: Colour
    mine: bool
    is_framed: bool = False
    """Whether it must keep clear of the frame around one's own fighter in danger."""


def footprint(at: Point, camera: Camera) -> Box:
    """The room that a figure takes, in cells."""
    size = camera.figure / camera.cell
    cell = Box.around(at[0] + 0.5, at[1] + 0.5, size, size)
    return Box(cell.x, cell.y - size * _HEAD, size, size * (1 + _HEAD))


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
                (_width(canvas, name) / camera.cell, _HEIGHT / camera.cell),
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
    if not name.is_framed:
        return footprint(name.at, camera)
    size = FRAME_SIZE * camera.figure / camera.cell
    return Box.around(name.at[0] + 0.5, name.at[1] + 0.5, size, size)


def _width(canvas: Canvas, name: Name) -> float:
    return min(_WIDEST, canvas.width_of(name.text, _LETTERS)) + 2 * _PADDING


def _draw_plate(canvas: Canvas, name: Name, x: float, y: float) -> None:
    box = Box.around(x, y, _width(canvas, name), _HEIGHT)
    canvas.panel(box, CREAM if name.mine else INK, radius=8, alpha=1 if name.mine else 0.8)
    colour = INK if name.mine else name.colour
    canvas.text(name.text, x, y - 1, _LETTERS, colour, align="centre", room=_WIDEST)
