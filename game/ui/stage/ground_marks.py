"""What hits and kills leave on the floor for the rest of the round."""

from game.sim.grid import Cell
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.theme import INK, Colour, mixed

MOST_MARKS = 64


class GroundMarks:
    """They are dull and have no outline, unlike danger and all that can be picked up."""

    def __init__(self) -> None:
        self.marks: dict[Cell, tuple[float, Colour]] = {}
        """The size and colour of each, oldest first."""

    def add(self, at: Cell, size: float, colour: Colour) -> None:
        """A cell keeps its largest. Beyond the limit, the oldest of the smallest goes."""
        if size >= self.marks.get(at, (0,))[0]:
            self.marks.pop(at, None)
            self.marks[at] = size, mixed(colour, INK, 0.6)
        if len(self.marks) > MOST_MARKS:
            del self.marks[min(self.marks, key=lambda cell: self.marks[cell][0])]

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        seen, alpha = canvas.visible.inset(-camera.cell), 0.14 if canvas.high_contrast else 0.27
        for (x, y), (size, colour) in self.marks.items():
            if seen.has(*(spot := camera.centre((x, y)))):
                width, angle = size * camera.cell, x * 67 + y * 131
                canvas.image("scorch", *spot, width, colour=colour, alpha=alpha, angle=angle)
