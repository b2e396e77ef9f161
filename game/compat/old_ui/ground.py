"""`Ground.draw` as it was when any ground could be given paint."""

from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import Ground

_draw = Ground.draw


def draw(self: Ground, canvas: Canvas, camera: Camera, paint: bytes | bytearray = b"") -> None:
    if not paint:
        _draw(self, canvas, camera)
        return
    # Late, since these import the module that this one is loaded with.
    from game.ui.draw.painted_ground import PaintedGround
    from game.ui.draw.wet_paint import WetPaint
    from game.ui.paint.drawing.colours import coats_of

    if "_painted" not in vars(self):
        wet = WetPaint(self.arena.width, paint)
        vars(self)["_painted"] = wet, PaintedGround(self.scenery, self.arena, wet)
    wet, ground = vars(self)["_painted"]
    wet.show(paint, coats_of((0, 1)), 0)
    _draw(ground, canvas, camera)
