"""A scenario's held keys, as the frames of a match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil

from game.files.reading.reader import Reader
from game.sim.frame import ACTION, SECOND, Frame
from game.sim.grid import DIRECTIONS
from game.sim.script import Hold
from game.sim.ticks import TICKS_PER_SECOND

_WAYS = {direction.name.lower(): int(direction) for direction in DIRECTIONS}
_BITS = _WAYS | {"action": ACTION, "aim": SECOND, "switch": SECOND}


def frames(holds: Sequence[Hold], seats: int) -> Iterator[Frame]:
    """One for every tick, without end."""
    starting = defaultdict(list)
    for hold in holds:
        starting[_tick(hold.start)].append(hold)
    held: list[Hold] = []
    for tick in count():
        held = [hold for hold in held + starting.get(tick, []) if tick < _tick(hold.end)]
        inputs = bytearray(seats)
        for hold in held:
            for key in hold.keys:
                inputs[hold.player - 1] |= _BITS[key]
        yield Frame(bytes(inputs))


def check_holds(reader: Reader, holds: Sequence[Hold], levels: Sequence[str | None]) -> None:
    """Report each input that no player could press."""
    released: dict[tuple[int, str], int] = {}
    for number, hold in sorted(enumerate(holds, 1), key=lambda entry: entry[1].start):
        key, player = f"inputs.{number}", hold.player
        if player > len(levels):
            reader.object_to(f"{key}.player", f"there is no player {player}, only {len(levels)}")
        elif levels[player - 1]:
            reader.object_to(f"{key}.player", f"player {player} is a bot, and takes no inputs")
        if hold.end < hold.start:
            reader.object_to(f"{key}.to", f"is {hold.end:g}, before `from` at {hold.start:g}")
        first, end = _tick(hold.start), _tick(hold.end)
        ways = [way for way in _WAYS if way in hold.keys and first < end]
        for way in ways:
            released[player, way] = max(end, released.get((player, way), 0))
        down = [way for way in _WAYS if released.get((player, way), 0) > first]
        if ways and len(down) > 1:
            cause = f"player {player} holds {' and '.join(down)} at {hold.start:g} s"
            reader.object_to(f"{key}.hold", f"{cause}; hold one direction at a time")


def _tick(seconds: float) -> int:
    """The first tick that starts at this time or later."""
    # The epsilon keeps a float's rounding error from pushing a whole tick up to the next.
    return ceil(seconds * TICKS_PER_SECOND - 1e-9)
