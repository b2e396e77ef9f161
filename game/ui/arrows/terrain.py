"""The ground as it is now, with its standing crates and its closed cells."""

from game.sim.arena import CRATE, OBSTACLE
from game.sim.arrows.match import ArrowsMatch
from game.ui.draw.ground import CLOSED

_WAS_CRATE = bytes((CRATE ^ OBSTACLE) * (sign == CRATE) for sign in range(256))
_BLOCKS = bytes(255 * (sign == OBSTACLE) for sign in range(256))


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
