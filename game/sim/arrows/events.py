"""What can happen in a tick of Arrows."""

from game.sim.arrows.pickups import Kind
from game.sim.grid import Cell, Direction
from game.sim.match import Counts, Death, Event, Move


class CountedDown(Event, frozen=True):
    number: int
    """0 when play starts."""


class Stepped(Move, frozen=True):
    origin: Cell


class Bumped(Move, frozen=True):
    """A step failed."""

    direction: Direction


class Shot(Move, frozen=True):
    origin: Cell
    direction: Direction
    end: Cell
    """The cell of whatever stopped the arrow."""

    def counts(self) -> Counts:
        return [(self.seat, "shots")]


class Loosed(Shot, frozen=True):
    """A shot whose arrow flies on in later ticks. Its `end` is its origin."""


class OutOfArrows(Move, frozen=True):
    """A try at a shot with an empty quiver."""


class Landed(Event, frozen=True):
    """An arrow in flight met an obstacle, a crate or the border, just ahead of `at`."""

    seat: int
    at: Cell
    direction: Direction


class Turned(Event, frozen=True):
    """An arrow in flight went round a corner."""

    seat: int
    at: Cell


class Clashed(Event, frozen=True):
    """Arrows met head on, and fell here."""

    at: Cell


class ArrowsTaken(Event, frozen=True):
    seat: int
    at: Cell
    count: int


class ArrowDropped(Event, frozen=True):
    """A new arrow appeared, for someone who could reach none."""

    at: Cell


class Flew(Move, frozen=True):
    """More of a shot's flight: a side lane, or the way on from a corner."""

    origin: Cell
    direction: Direction
    end: Cell


class Hit(Event, frozen=True):
    seat: int
    at: Cell
    shielded: bool
    shooters: tuple[int, ...] = ()
    team_mates: tuple[int, ...] = ()
    """Those of the shooters who are in the victim's team."""

    def counts(self) -> Counts:
        return [(seat, "hits") for seat in self.shooters if seat not in self.team_mates]


class Blocked(Event, frozen=True):
    """A fighter stopped a team-mate's arrow, and is not hurt."""

    seat: int
    at: Cell


class Died(Death, frozen=True):
    """With no killers, the ring closed on it."""

    seat: int
    at: Cell
    killers: tuple[int, ...]
    team_mates: tuple[int, ...] = ()
    """Those of the killers who are in the victim's team, and so score nothing."""

    def counts(self) -> Counts:
        kills: Counts = [(seat, "kills") for seat in self.killers if seat not in self.team_mates]
        return [(self.seat, "deaths"), *kills]


class Entered(Event, frozen=True):
    """A fighter returned or joined."""

    seat: int
    at: Cell


class LifeDropped(Event, frozen=True):
    at: Cell


class LifeTaken(Event, frozen=True):
    seat: int
    at: Cell


class PickupDropped(Event, frozen=True):
    at: Cell
    kind: Kind


class PickupTaken(Event, frozen=True):
    seat: int
    at: Cell
    kind: Kind

    def taking(self) -> tuple[int, str]:
        return self.seat, self.kind


class PickupEnded(Event, frozen=True):
    """It ran out, or was used up."""

    seat: int
    kind: Kind


class CrateBroken(Event, frozen=True):
    at: Cell


class RingWarned(Event, frozen=True):
    """The arena is about to start closing in."""


class RingClosed(Event, frozen=True):
    rings: int
    """How many are closed now."""


class SuddenDeath(Event, frozen=True):
    """No person lives, and the bots start to finish the round."""


class GhostRose(Event, frozen=True):
    seat: int


class GhostAimed(Move, frozen=True):
    """Its warning has begun."""


class GhostShot(Event, frozen=True):
    seat: int
    origin: Cell
    direction: Direction
    end: Cell
    """Its victim's cell, or the last of its lane."""

    def counts(self) -> Counts:
        return [(self.seat, "shots")]


class GhostReturned(Event, frozen=True):
    """It follows the fighter's `Entered`."""

    seat: int
    at: Cell


class WaveStarted(Event, frozen=True):
    number: int


class WaveBeaten(Event, frozen=True):
    number: int
