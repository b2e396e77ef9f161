"""Sokoban levels. Boxes become crates, and the pusher's cell a start."""

from game.files.importing.legends import count_signs
from game.files.importing.source_map import Cells, Legend, SourceMap
from game.files.rules.signs import CRATE, FLOOR, START, WALL

_PUSHERS, _BOXES, _GOALS = "@+pP", "$*bB", ".*+PB"
_MEANINGS = {
    "#": WALL,
    **dict.fromkeys(" -_.", FLOOR),
    **dict.fromkeys(_BOXES, CRATE),
    **dict.fromkeys(_PUSHERS, START),
}


def read_sokoban(cells: Cells) -> SourceMap | None:
    """None unless it has only Sokoban's signs, one pusher, and a goal for each box."""
    counts = count_signs(cells)
    pushers, boxes, goals = (
        sum(counts[sign] for sign in one) for one in (_PUSHERS, _BOXES, _GOALS)
    )
    if not (
        counts.keys() <= _MEANINGS.keys() and counts["#"] and pushers == 1 and 0 < boxes == goals
    ):
        return None
    inside, width = _reachable(cells), max(map(len, cells))
    rows = [
        [row[x] if (x, y) in inside else "#" for x in range(width)] for y, row in enumerate(cells)
    ]
    kept = count_signs(rows)
    notes = ("Filled all that the pusher cannot reach with wall.",) * (kept["#"] > counts["#"])
    return SourceMap(rows, Legend({sign: _MEANINGS[sign] for sign in kept}), notes)


def _reachable(cells: Cells) -> set[tuple[int, int]]:
    signs = {(x, y): sign for y, row in enumerate(cells) for x, sign in enumerate(row)}
    frontier = [cell for cell, sign in signs.items() if sign in _PUSHERS]
    found = set(frontier)
    for x, y in frontier:
        for cell in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if cell not in found and signs.get(cell, "#") != "#":
                found.add(cell)
                frontier.append(cell)
    return found
