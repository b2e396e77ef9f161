"""The looks of an Arrows arena, one for each value of `arena.theme`."""

from game.sim.arena import CRATE, FLOOR, OBSTACLE
from game.sim.arrows.match import ArrowsMatch
from game.text import context_message
from game.ui.draw.ground import CLOSED, Scenery
from game.ui.theme import RAISED, Colour

_WAS_CRATE = bytes((CRATE ^ OBSTACLE) * (sign == CRATE) for sign in range(256))
_BLOCKS = bytes(255 * (sign == OBSTACLE) for sign in range(256))


def _scenery(
    name: str, floor: str, obstacle: str, wall: str, beyond: str, shade: Colour
) -> Scenery:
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
        name=name,
    )


MEADOW = _scenery(context_message("theme", "meadow"), "grass", "rock", "wall", "border", RAISED)
THEMES = {
    "meadow": MEADOW,
    "desert": _scenery(
        context_message("theme", "desert"), "sand", "butte", "adobe", "dunes", (104, 66, 52)
    ),
    "snow": _scenery(
        context_message("theme", "snow"), "snow", "fir", "ice-wall", "taiga", (50, 76, 120)
    ),
}


def ground_signs(match: ArrowsMatch) -> bytes:
    """A sign for each cell. As long numbers, all cells are worked on at once."""
    now, rings, width = match.terrain.terrain, match.rings, match.arena.width
    crates = int.from_bytes(match.arena.terrain.translate(_WAS_CRATE))
    standing = crates & int.from_bytes(now.translate(_BLOCKS))
    signs = (int.from_bytes(now) ^ standing).to_bytes(len(now))
    if not rings:
        return signs
    open_rows = range(rings, match.arena.height - rings)
    rows = (signs[y * width + rings : (y + 1) * width - rings] for y in open_rows)
    closed = bytes([CLOSED])
    return b"".join(row.center(width, closed) for row in rows).center(len(now), closed)
