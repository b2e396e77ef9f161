"""While action is held: the cells that an ability would reach, in each direction."""

from game.sim.arena import FLOOR
from game.sim.grid import DIRECTIONS, Cell
from game.sim.paint.abilities import REACHES, Aim
from game.sim.paint.board import Board
from game.sim.paint.team import Character
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.draw.canvas import Canvas
from game.ui.theme import LETTERING, WHITE, mixed


def within_reach(board: Board, one: Character) -> list[Cell]:
    """From the cell where its step ends, if it is stepping."""
    talent = board.talent(one)
    aims = (Aim(one.seat, one.holds, way, talent.reach) for way in DIRECTIONS)
    cells = dict.fromkeys(cell for aim in aims for cell in REACHES[talent.ability](board, aim))
    return [cell for cell in cells if board.arena.at(cell) == FLOOR]


def draw_reach(canvas: Canvas, camera: Camera, board: Board, one: Character, colour: int) -> None:
    """Pale, so that it is not taken for a bomb or a snare. Fainter during its cooldown."""
    alpha, ability = 1 if board.tick >= one.ready_at else 0.4, board.talent(one).ability
    pale = mixed(LETTERING[colour], WHITE, 0.4)
    for cell in within_reach(board, one):
        x, y = camera.centre(cell)
        box = Box.around(x, y, camera.cell * 0.86, camera.cell * 0.86)
        canvas.panel(box, pale, edge=WHITE, radius=camera.cell * 0.16, alpha=0.6 * alpha)
        canvas.image(f"ability-{ability}", x, y, camera.cell * 0.4, alpha=0.55 * alpha)
