"""What is wrong with a drawn map, and where."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.files.rules.signs import CRATE, NAMES, SPOT, START, WALL
from game.sim.arena import Arena
from game.sim.grid import Cell, reading_order
from game.sim.interface import Rules, with_keys, without_challenge
from game.sim.wording import counted

ROOM_EACH = 6
"""With fewer cells than this for each fighter, a map is cramped."""
_SAMPLE_SIDE = 40


class Fault(NamedTuple):
    text: str
    cells: tuple[Cell, ...] = ()
    blocks_play: bool = False
    """Whether the map can be neither played nor saved."""


def find_faults(rules: Rules, rows: Sequence[str]) -> list[Fault]:
    """Those that block play come first."""
    arena = Arena.drawn(rows)
    fighters = rules.fighters(1 + rules.offline_bots(1))
    parts = arena.parts()
    ground = max(parts, key=len, default=[])
    islands = [part for part in parts if part is not ground]
    faults = [*_room(arena, ground, fighters)]
    if not any(fault.blocks_play for fault in faults):
        faults[:0] = _refusals(without_challenge(rules), arena, rows, fighters)
    if rules.challenge:
        # It says who stands where, so the checks of starts and islands do not apply.
        is_blocked = any(fault.blocks_play for fault in faults)
        return faults if is_blocked else [*_challenge_faults(rules, rows, fighters)]
    lost = _cells(arena, [index for island in islands for index in island])
    if lost:
        text = f"Walls cut off {counted(len(lost), 'cell')}. Only the largest part is played on."
        faults.append(Fault(text, lost))
    unused = set(lost)
    for sign, marks in ((START, arena.starts), (SPOT, arena.spots)):
        if cells := tuple(cell for cell in marks if cell in unused):
            text = f"{counted(len(cells), NAMES[sign].lower())} cut off, and never used."
            faults.append(Fault(text, cells))
    starts = [cell for cell in arena.starts if cell not in unused]
    faults += _lines_of_fire(rows, starts)
    if 0 < len(starts) < fighters:
        text = f"{counted(len(starts), 'start')} for {fighters} fighters. The rest start anywhere."
        faults.append(Fault(text))
    return faults


def _cells(arena: Arena, indexes: Sequence[int]) -> tuple[Cell, ...]:
    return tuple((index % arena.width, index // arena.width) for index in indexes)


def _room(arena: Arena, ground: Sequence[int], fighters: int) -> Iterator[Fault]:
    room = f"{counted(len(ground), 'cell')} of floor for {fighters} fighters"
    if len(ground) < fighters:
        yield Fault(f"Too little room: {room}.", _cells(arena, ground), blocks_play=True)
    elif len(ground) < fighters * ROOM_EACH:
        yield Fault(f"Cramped: {room}.", _cells(arena, ground))


def _refusals(rules: Rules, arena: Arena, rows: Sequence[str], fighters: int) -> Iterator[Fault]:
    """The game's own objections. Room is judged already, so it is not searched again."""
    # A small open map stands in for a large one, with as many of each mark.
    marks = START * len(arena.starts) + SPOT * len(arena.spots)
    if len(marks) < _SAMPLE_SIDE**2 // 2 < len(arena.terrain):
        kinds = "".join(sorted(set("".join(rows)) - {START, SPOT}))
        signs = (kinds + marks).ljust(_SAMPLE_SIDE**2, ".")
        rows = [signs[at : at + _SAMPLE_SIDE] for at in range(0, len(signs), _SAMPLE_SIDE)]
    for _, cause in with_keys(rules, "arena", map=tuple(rows)).flaws(fighters):
        yield Fault(f"{cause[0].upper()}{cause[1:]}.", blocks_play=True)


def _challenge_faults(rules: Rules, rows: Sequence[str], fighters: int) -> Iterator[Fault]:
    drawn = with_keys(rules, "arena", map=tuple(rows))
    flaws = list(drawn.flaws(fighters))
    for (key, *_), cause in flaws or drawn.remarks():
        if key.startswith("challenge"):
            yield Fault(f"{key}: {cause}.", blocks_play=bool(flaws))


def _lines_of_fire(rows: Sequence[str], starts: Sequence[Cell]) -> Iterator[Fault]:
    """Pairs of starts with nothing between them that stops an arrow."""
    lanes = []
    for order in (sorted(starts), sorted(starts, key=reading_order)):
        for (left, top), (right, bottom) in pairwise(order):
            if left == right or top == bottom:
                lane = [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
                if not any(rows[y][x] in (WALL, CRATE) for x, y in lane):
                    lanes.append(lane)
    if lanes:
        text = f"{counted(len(lanes), 'pair')} of starts in each other's line."
        yield Fault(text, tuple(dict.fromkeys(cell for lane in lanes for cell in lane)))
