"""The grid, the faults' stripes and the heat map, drawn over a map as one rectangle."""

from collections.abc import Iterable
from functools import cache

from arcade.gl import Context, Geometry, Program, Texture2D
from arcade.gl.geometry import quad_2d_fs

from game.sim.grid import Cell
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import RECTANGLE_SHADER
from game.ui.theme import Colour

CellColours = bytes
"""Red, green, blue and opacity for each cell, row by row."""

_FRAGMENT_SHADER = """#version 330
const vec3 INK = vec3(0.106, 0.094, 0.188);
uniform sampler2D colours;
uniform vec2 origin;
uniform float side;
uniform float striped;
out vec4 colour;
void main() {
    vec2 pixel = vec2(gl_FragCoord.x - origin.x, origin.y - gl_FragCoord.y);
    vec2 cell = floor(pixel / side);
    colour = texelFetch(colours, ivec2(cell), 0);
    float stripe = step(0.5, fract((pixel.x + pixel.y) / max(8.0, side / 2.0)));
    colour = mix(colour, vec4(INK, colour.a * 0.45), striped * stripe);
    vec2 within = pixel - cell * side;
    if (side >= 9.0 && min(within.x, within.y) < 1.0)
        colour = vec4(INK, 0.22);
}
"""


def cell_colours(
    size: tuple[int, int], cells: Iterable[tuple[Cell, Colour, int]], rest: bytes = bytes(4)
) -> CellColours:
    """From each cell's colour and opacity. The others get `rest`."""
    width, height = size
    layer = bytearray(rest * (width * height))
    for (x, y), colour, opacity in cells:
        if 0 <= x < width and 0 <= y < height:
            start = 4 * (y * width + x)
            layer[start : start + 4] = *colour, opacity
    return bytes(layer)


class CellMarks:
    def __init__(self) -> None:
        self._texture: Texture2D | None = None
        self._written: CellColours | None = None

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        size: tuple[int, int],
        colours: CellColours,
        *,
        striped: bool,
    ) -> None:
        """Colours that were made for another size are left out."""
        context, (width, height) = canvas.window.ctx, canvas.pixels
        if self._texture is None or self._texture.size != size:
            self._texture, self._written = context.texture(size), None
        if colours is not self._written:
            length, self._written = 4 * size[0] * size[1], colours
            self._texture.write(colours if len(colours) == length else bytes(length))
        side = round(camera.cell * canvas.scale)
        left, top = round(camera.x * canvas.scale), height - round(camera.y * canvas.scale)
        right, bottom = left + side * size[0], top - side * size[1]
        program, quad = _shader(context)
        program["corners"] = [
            2 * edge / whole - 1
            for edge, whole in ((left, width), (bottom, height), (right, width), (top, height))
        ]
        program["origin"], program["side"], program["striped"] = (left, top), side, float(striped)
        self._texture.use(0)
        with context.enabled_only(context.BLEND):
            context.blend_func = context.BLEND_DEFAULT
            quad.render(program)


@cache
def _shader(context: Context) -> tuple[Program, Geometry]:
    program = context.program(vertex_shader=RECTANGLE_SHADER, fragment_shader=_FRAGMENT_SHADER)
    return program, quad_2d_fs()
