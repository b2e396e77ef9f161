"""The looks of a Paint arena, one for each value of `arena.theme`."""

from game.sim.arena import FLOOR, OBSTACLE, TRAP
from game.text import context_message
from game.ui.draw.ground import Scenery
from game.ui.theme import Colour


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


SLATE = _scenery(
    context_message("theme", "slate"), "slab", "pillar", "cliff", (76, 78, 178), (150, 150, 240)
)
THEMES = {
    "slate": SLATE,
    "sandstone": _scenery(
        context_message("theme", "sandstone"),
        "sandstone",
        "obelisk",
        "strata",
        (22, 116, 132),
        (120, 200, 190),
    ),
    "ice": _scenery(
        context_message("theme", "ice"),
        "ice",
        "crystal",
        "icicles",
        (48, 112, 176),
        (136, 196, 240),
    ),
}
