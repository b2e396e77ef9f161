"""Everything that reaches a match from outside: one tick's inputs and its rare orders."""

from typing import Annotated

from msgspec import Meta, Struct

from game.sim.grid import NONE, Cell, Direction
from game.sim.printable import shortened
from game.sim.ticks import Count

MAX_SEATS = 8
MAX_NAME = 16
MAX_TEAMS = 4
MAX_LAG = 10
MAX_HANDICAP = 3

SeatNumber = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
"""Seats count from 0. Whatever a person reads counts players from 1."""
TeamNumber = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]
"""Teams count from 1, and 0 is none."""
Lag = Annotated[int, Meta(ge=0, le=MAX_LAG)]
"""How many ticks old the other fighters' positions on a player's screen are."""
Handicap = Annotated[int, Meta(ge=0, le=MAX_HANDICAP)]
"""How many steps of help a seat gets."""
Progress = Annotated[tuple[Count, ...], Meta(max_length=8)]
"""What a player has gained and lost in a round, in numbers that only its game reads."""
ShortText = Annotated[str, Meta(max_length=MAX_NAME)]

# An input is one byte: a Direction in the low bits, and these.
IDLE = 0
DIRECTION_BITS = 0b111
ACTION = 0b1000
SECOND = 0b10000
"""Aim in Arrows, switch in Paint."""
MISSING = 0b100000
"""An input that did not arrive in time. It starts nothing and releases nothing."""

DIRECTION_OF = tuple(
    Direction(bits) if (bits := held & DIRECTION_BITS) < len(Direction) else NONE
    for held in range(256)
)
"""The direction that each input byte holds."""


class Look(Struct, frozen=True, array_like=True):
    """How a player is drawn. No rule reads it, and the window ignores a name that it lacks."""

    colour: SeatNumber | None = None
    """One of the eight. Without one, the seat's own."""
    figure: ShortText = ""
    taunt: ShortText = ""


NO_LOOK = Look()
"""That of someone who has chosen nothing."""


class _Order(Struct, frozen=True, array_like=True):
    seat: SeatNumber


class Join(_Order, frozen=True, tag=0):
    """Take a seat, in place of whoever has it. `bot` is a level, or empty for a person."""

    name: ShortText
    bot: ShortText = ""
    team: TeamNumber = 0
    progress: Progress = ()
    """For someone who comes back in the round that they left."""
    handicap: Handicap = 0
    look: Look = Look()


class Leave(_Order, frozen=True, tag=1):
    concedes: bool = False
    """Whether a side that is left alone wins. Replays before rules version 3 never have it."""


class PickCharacter(_Order, frozen=True, tag=2):
    character: ShortText


class PickSpawn(_Order, frozen=True, tag=3):
    cell: Cell


class Undo(_Order, frozen=True, tag=4):
    """Take back the latest pick."""


class Ready(_Order, frozen=True, tag=5):
    """Ask for the next match, with the same characters unless someone asks for a change."""

    change: bool = False


class NewRound(_Order, frozen=True, tag=6):
    """Start another round at once. Only earlier releases' replays and callers have it."""


class Rename(_Order, frozen=True, tag=7):
    name: ShortText


class Hold(_Order, frozen=True, tag=8):
    """Set `Series.held`. Only earlier releases' replays have it."""


class SetLag(_Order, frozen=True, tag=9):
    """Give a seat its lag, from this tick until the round ends or the seat is left."""

    lag: Lag


PlayerOrder = PickCharacter | PickSpawn | Undo | Ready
"""Those that a guest may give."""
Order = PlayerOrder | Join | Leave | NewRound | Rename | Hold | SetLag


class Frame(Struct, frozen=True, array_like=True):
    inputs: Annotated[bytes, Meta(max_length=MAX_SEATS)] = b""
    """One byte for each seat. Seats past its end are missing."""
    orders: tuple[Order, ...] = ()

    def for_every_seat(self) -> bytes:
        return self.inputs.ljust(MAX_SEATS, _MISSING_BYTE)


_MISSING_BYTE = bytes([MISSING])


def plain_name(text: str) -> str:
    """A name as it may be shown: no control characters, and not too long."""
    return shortened(text, MAX_NAME)
