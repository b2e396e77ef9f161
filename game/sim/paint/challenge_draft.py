"""A first challenge for a drawn map of Paint."""

from game.sim.grid import Cell
from game.sim.interface import Data
from game.sim.paint.rules import TEAM_SIZE, PaintRules

_KILLS = 3


def drafts(rules: PaintRules) -> dict[str, Data | str]:
    """The sides mirror each other, left and right, with the roster's first characters."""
    arena = rules.make_arena(0)
    free = list(arena.ground)

    def take_nearest(x: int, y: int) -> Cell:
        nearest = min(free, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        free.remove(nearest)
        return nearest

    def side(x: int) -> Data:
        rows = arena.height // 3, arena.height - 1 - arena.height // 3
        spawns = [take_nearest(x, y) for y in rows]
        return {"characters": rules.pickable[:TEAM_SIZE], "spawns": spawns}

    margin = arena.width // 5
    player, rival = side(margin), side(arena.width - 1 - margin) | {"level": rules.bots.level}
    cast = {"player": player, "rival": rival, "together": True}
    return {
        "win": cast,
        "paint": cast | {"count": len(arena.ground) // 3},
        "kills": cast | {"count": _KILLS},
        "survive": cast,
    }
