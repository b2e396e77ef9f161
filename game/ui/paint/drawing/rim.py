"""The striped kerb that marks the island's deadly edge."""

from game.sim.arena import Arena
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.theme import INK, Colour

_OUT = 0.64
"""In cells, from the middle of an outer cell to that of its kerb."""


def draw_rim(canvas: Canvas, camera: Camera, arena: Arena, colour: Colour) -> None:
    seen = canvas.visible.inset(-camera.cell)
    (left, top), (right, bottom) = (
        camera.cell_at(seen.x, seen.y),
        camera.cell_at(seen.right, seen.bottom),
    )
    sides, ends = (-_OUT, arena.width - 1 + _OUT), (-_OUT, arena.height - 1 + _OUT)
    columns = range(max(0, left), min(arena.width, right + 1))
    rows = range(max(0, top), min(arena.height, bottom + 1))
    pieces: list[tuple[float, float, int]] = [(x, y, 0) for y in ends for x in columns]
    pieces += [(x, y, 90) for x in sides for y in rows]
    for x, y, angle in pieces:
        if seen.has(*(at := camera.centre((x, y)))):
            canvas.image("kerb", *at, camera.cell + 1, colour=colour, angle=angle)
    for size, shade in ((0.56, INK), (0.43, colour)):
        for corner in ((x, y) for x in sides for y in ends):
            canvas.image("disc", *camera.centre(corner), camera.cell * size, colour=shade)
