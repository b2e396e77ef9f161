"""King of the hill, for any game: its keys, its state, and where it lies.

Each game says which side holds the hill in a tick. A side is a number below `MAX_SEATS`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.sim.arena import FLOOR, HILL, MOST_MARKS, Arena
from game.sim.dice import Dice
from game.sim.frame import MAX_SEATS, SeatNumber
from game.sim.grid import Cell, among, distance, neighbours
from game.sim.match import Event, sole_leader
from game.sim.rules.flaws import Flaw
from game.sim.rules.keys import Rows, Section, seconds
from game.sim.ticks import Count, in_seconds, ticks_or_never
from game.text import message

Site = Annotated[tuple[Cell, ...], Meta(min_length=1, max_length=MOST_MARKS)]
"""The cells of one place for the hill, sorted."""

_FULL_SITE = 9
_CHOSEN_SITES = 4
"""How many places a moving hill has, on a map that draws none."""
_SAMPLE, _CANDIDATES = 2000, 250
"""How many cells are ranked as a hill's middle, and around how many of them a site is tried."""


class HillKeys(Section, frozen=True):
    seconds_to_win: Annotated[
        float, seconds(3600, "the first to hold the hill for this long in all wins; 0 for no hill")
    ] = 0.0
    move_every_seconds: Annotated[float, seconds(3600, "how often it moves; 0 for never")] = 0.0

    @property
    def ticks_to_win(self) -> int:
        return ticks_or_never(self.seconds_to_win)

    def move_wait(self, tick: int) -> int | None:
        """In how many ticks a hill with several sites moves. None if it never does."""
        period = ticks_or_never(self.move_every_seconds)
        return period - tick % period if period else None

    def remarks(self, rows: Rows | None, time_limit: float) -> Iterator[Flaw]:
        is_drawn = HILL in "".join(rows or ())
        if self.seconds_to_win:
            if 0 < time_limit < self.seconds_to_win:
                cause = message("is more than the time limit, so whoever holds it longest wins")
                yield Flaw(("hill.seconds_to_win",), cause)
            if self.move_every_seconds and draws_one_site(rows):
                cause = message("is not used: the map has one hill; draw H in a second place")
                yield Flaw(("hill.move_every_seconds",), cause)
        elif self.move_every_seconds:
            cause = message("is not used: there is no hill without hill.seconds_to_win")
            yield Flaw(("hill.move_every_seconds",), cause)
        elif is_drawn:
            cause = message("its H is plain floor: there is no hill without hill.seconds_to_win")
            yield Flaw(("arena.map",), cause)


class HillChanged(Event, frozen=True):
    """The hill has a new holder, or None."""

    holder: int | None


class HillMoved(Event, frozen=True):
    pass


class Hill(Struct, frozen=True, array_like=True):
    sites: Annotated[tuple[Site, ...], Meta(min_length=1, max_length=MOST_MARKS)]
    """Where it is now, and then where it goes, in order."""
    held: Annotated[tuple[Count, ...], Meta(min_length=MAX_SEATS, max_length=MAX_SEATS)] = (
        0,
    ) * MAX_SEATS
    """By side, in ticks."""
    holder: SeatNumber | None = None

    @property
    def cells(self) -> Site:
        return self.sites[0]

    @property
    def leader(self) -> int | None:
        """The side that alone has held it longest."""
        return sole_leader(dict(enumerate(self.held)))

    def is_won(self, keys: HillKeys) -> bool:
        return max(self.held) >= keys.ticks_to_win

    def seconds_of(self, side: int) -> float:
        return in_seconds(self.held[side])

    def with_held(self, side: int, ticks: int) -> Self:
        return replace(self, held=(*self.held[:side], ticks, *self.held[side + 1 :]))

    def after(self, tick: int, holder: int | None, keys: HillKeys) -> tuple[Self, list[Event]]:
        """The hill at the end of a tick in which this side has held it."""
        hill, events = self, list[Event]()
        if holder is not None:
            hill = hill.with_held(holder, hill.held[holder] + 1)
        if keys.move_wait(tick) == 1 and hill.sites[1:]:
            hill, holder = replace(hill, sites=(*hill.sites[1:], hill.cells)), None
            events.append(HillMoved())
        if holder != hill.holder:
            hill = replace(hill, holder=holder)
            events.append(HillChanged(holder))
        return hill, events

    def within(self, is_open: Callable[[Cell], bool], arena: Arena) -> Self:
        """Without its cells that have closed. If none is left, it is in the middle of the rest."""
        sites = tuple(filter(None, (tuple(filter(is_open, site)) for site in self.sites)))
        if not sites and (cells := list(filter(is_open, arena.ground))):
            middle = min(cells, key=lambda cell: _off_centre(arena, cell))
            sites = (tuple(filter(is_open, _site_around(arena, middle))),)
        return replace(self, sites=sites or self.sites)

    def describe(self) -> list[list[int]]:
        return [list(cell) for cell in self.cells]

    def is_valid(self, arena: Arena, sides: range) -> bool:
        return (
            all(arena.at(cell) == FLOOR for site in self.sites for cell in site)
            and all(side in sides for side, held in enumerate(self.held) if held)
            and (self.holder is None or self.holder in sides)
        )


def place_hill(keys: HillKeys, arena: Arena, seed: int, starts: Sequence[Cell] = ()) -> Hill | None:
    """A round's hill, or None if the rules have none. `starts` are where the fighters stand."""
    if not (keys.seconds_to_win and arena.ground):
        return None
    dice = Dice.seeded(seed, 4)
    if drawn := _drawn_sites(arena):
        if keys.move_every_seconds:
            return Hill(tuple(dice.shuffled(drawn)))
        return Hill((tuple(sorted(cell for site in drawn for cell in site)),))
    sites = [_fair_site(arena, dice, starts)]
    while keys.move_every_seconds and len(sites) < _CHOSEN_SITES:
        sites.append(_site_apart(arena, dice, sites))
    return Hill(tuple(dict.fromkeys(sites)))


def draws_one_site(rows: Rows | None) -> bool:
    """Whether a map has a hill that has nowhere to move to."""
    return rows is not None and len(_drawn_sites(Arena.drawn(rows))) == 1


def _drawn_sites(arena: Arena) -> list[Site]:
    """The marked cells, grouped into those that touch by a side."""
    left, sites = dict.fromkeys(arena.in_use(arena.hills), True), []
    while left:
        site = [left.popitem()[0]]
        for cell in site:
            site += [beside for beside in neighbours(cell) if left.pop(beside, False)]
        sites.append(tuple(sorted(site)))
    return sites


def _fair_site(arena: Arena, dice: Dice, starts: Sequence[Cell]) -> Site:
    """Above all the walks to it are equal. Then it is open, and near the middle."""
    walks = [dict(arena.walk_from(start)) for start in starts]

    def cost(centre: Cell, site: Sequence[Cell]) -> int:
        steps = [min(walk.get(cell, 0) for cell in site) for walk in walks] or [1]
        unfairness = max(steps) - min(steps) + 2 * (0 in steps)
        return 16 * unfairness + 6 * (_FULL_SITE - len(site)) + _off_centre(arena, centre)

    # Shuffled, so that a tie favours no side of the map.
    sample = islice(dice.shuffled(arena.ground), _SAMPLE)
    centres = sorted(sample, key=lambda cell: cost(cell, [cell]))
    sites = {centre: _site_around(arena, centre) for centre in centres[:_CANDIDATES]}
    return sites[min(sites, key=lambda centre: cost(centre, sites[centre]))]


def _site_apart(arena: Arena, dice: Dice, others: Sequence[Site]) -> Site:
    """An open one, about half the arena away from the others."""
    far_enough = min(arena.width, arena.height) // 2

    def merit(site: Site) -> int:
        gap = min(distance(site[len(site) // 2], other[len(other) // 2]) for other in others)
        return 2 * min(gap, far_enough) + len(site)

    centres = islice(dice.shuffled(arena.ground), _CANDIDATES)
    return max((_site_around(arena, centre) for centre in centres), key=merit)


def _site_around(arena: Arena, centre: Cell) -> Site:
    """The floor of the three by three cells around this one that is joined to it within them."""
    (x, y), site = centre, [centre]
    for cell in site:
        site += [
            one
            for one in neighbours(cell)
            if max(abs(one[0] - x), abs(one[1] - y)) == 1
            if one not in site and among(one, arena.ground)
        ]
    return tuple(sorted(site))


def _off_centre(arena: Arena, cell: Cell) -> int:
    """In half cells."""
    return distance((2 * cell[0], 2 * cell[1]), (arena.width - 1, arena.height - 1))
