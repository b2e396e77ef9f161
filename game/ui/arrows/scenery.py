"""The looks of an Arrows arena, one for each value of `arena.theme`."""

from game.sim.arena import CRATE, FLOOR, OBSTACLE
from game.ui.draw.ground import CLOSED, Scenery
from game.ui.theme import RAISED, Colour


def _scenery(floor: str, obstacle: str, wall: str, beyond: str, shade: Colour) -> Scenery:
    return Scenery(
        {
            FLOOR: [(f"{floor}-{n}",) for n in range(4)],
            OBSTACLE: [(f"{floor}-0", f"{obstacle}-{n}") for n in range(3)],
            CRATE: [(f"{floor}-0", "crate")],
            CLOSED: [(f"{floor}-0", "closed")],
        },
        rim=[(f"{beyond}-0", wall)],
        beyond=[(f"{beyond}-{n}",) for n in range(3)],
        shade=shade,
    )


MEADOW = _scenery("grass", "rock", "wall", "border", RAISED)
THEMES = {
    "meadow": MEADOW,
    "desert": _scenery("sand", "butte", "adobe", "dunes", (104, 66, 52)),
    "snow": _scenery("snow", "fir", "ice-wall", "taiga", (50, 76, 120)),
}
