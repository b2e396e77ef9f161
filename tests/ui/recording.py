"""What a stage draws, noted by a canvas that draws nothing."""

from contextlib import nullcontext

from game.ui.draw.box import Box
from game.ui.draw.camera import Camera


class RecordingCanvas:
    """Far quicker than a mock, which keeps every call."""

    box = visible = Box(0, 0, 960, 640)
    calm, scale, sign_scale, high_contrast = True, 1, 1, False

    def __init__(self):
        self.images, self.texts = [], []

    def image(self, name, x, y, size, **options):
        self.images.append((name, x, y))

    def text(self, text, x, y, size=16, *colour, **options):
        self.texts.append(text)
        return self.width_of(text, size)

    heading = text

    def width_of(self, text, size=16, face=None):
        return len(text) * size * 0.55

    def clipped(self, box):
        return nullcontext()

    def text_scale(self, *arguments):
        return nullcontext()

    largest_text = text_scale

    def grown(self, size):
        return size

    def __getattr__(self, name):
        return lambda *arguments, **options: None

    def names(self):
        return [name for name, _, _ in self.images]


def drawn(stage, camera=None):
    """The whole screen, or with a camera only the arena."""
    canvas = RecordingCanvas()
    stage.ground.draw = lambda *arguments: None
    stage.draw_arena(canvas, camera) if camera else stage.draw(canvas)
    return canvas


def cells_with(stage, picture):
    camera = Camera(0, 0, 40)
    return [camera.cell_at(x, y) for name, x, y in drawn(stage, camera).images if name == picture]
