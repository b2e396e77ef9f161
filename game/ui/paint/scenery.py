"""The looks of a Paint arena, one for each value of `arena.theme`."""

from game.sim.arena import FLOOR, OBSTACLE, TRAP
from game.ui.draw.ground import Scenery


def _scenery(floor: str, obstacle: str, cliff: str) -> Scenery:
    return Scenery(
        {
            FLOOR: [(f"{floor}-{n}",) for n in range(4)],
            OBSTACLE: [(f"{floor}-0", f"{obstacle}-{n}") for n in range(2)],
            TRAP: [(f"{floor}-0", "trap")],
        },
        underside=[(f"{cliff}-{n}",) for n in range(3)],
        paints=[[f"paint-{team}-{n}" for n in range(2)] for team in (1, 2)],
    )


SLATE = _scenery("slab", "pillar", "cliff")
THEMES = {
    "slate": SLATE,
}
