"""Which of the eight colours each seat of a series has."""

from functools import lru_cache

from game.sim.frame import MAX_SEATS
from game.sim.series import Series


def colour_index(series: Series, seat: int) -> int:
    """An index into PLAYERS and LETTERING: that of the seat's team, or else its own.

    Against bots that the rules seat, people keep their own colours, and those bots share one.
    """
    if own_bots := series.rules.own_bots:
        seat = min(seat, *own_bots)
    elif team := series.match.team_of(seat):
        return team - 1
    return own_colour(series, seat)


def own_colour(series: Series, seat: int) -> int:
    """The same, whatever team the seat is in. It is also the index of the seat's emblem."""
    wishes = [one.look.colour if one else None for one in series.seats]
    for number, colour in series.leavers_colours.items():
        if number < len(wishes) and not series.seats[number] and colour not in wishes:
            wishes[number] = colour
    return distinct_colours(tuple(wishes))[seat]


@lru_cache(maxsize=16)
def distinct_colours(wishes: tuple[int | None, ...]) -> list[int]:
    """By seat. The first to wish for a colour has it. Others have their seat's, or a free one."""
    given: dict[int, int] = {}
    for seat, colour in (*enumerate(wishes), *enumerate(range(MAX_SEATS))):
        if colour is not None and colour not in given.values():
            given.setdefault(seat, colour)
    free = (colour for colour in range(MAX_SEATS) if colour not in given.values())
    return [given[seat] if seat in given else next(free) for seat in range(MAX_SEATS)]
