"""The looks of a Paint arena, one for each value of `arena.theme`."""

from game.sim.arena import FLOOR, OBSTACLE, TRAP
from game.text import context_message
from game.ui.draw.ground import Scenery
from game.ui.theme import RAISED, SKY, Colour


def _scenery(
    name: str, floor: str, obstacle: str, cliff: str, sky: Colour, shade: Colour
) -> Scenery:
    return Scenery(
        {
            FLOOR: [(f"{floor}-{n}",) for n in range(4)],
            OBSTACLE: [(f"{floor}-0", f"{obstacle}-{n}") for n in range(2)],
            TRAP: [(f"{floor}-0", "trap")],
        },
        underside=[(f"{cliff}-{n}",) for n in range(3)],
        sky=sky,
        shade=shade,
        name=name,
    )


SLATE = _scenery(context_message("theme", "slate"), "slab", "pillar", "cliff", SKY, RAISED)
THEMES = {
    "slate": SLATE,
    "sandstone": _scenery(
        context_message("theme", "sandstone"),
        "sandstone",
        "obelisk",
        "strata",
        (54, 28, 48),
        (112, 60, 70),
    ),
    "ice": _scenery(
        context_message("theme", "ice"), "ice", "crystal", "icicles", (14, 34, 56), (42, 80, 108)
    ),
}
