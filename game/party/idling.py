"""Finding those who touch nothing and hold others up."""

from collections.abc import Mapping, Sequence

from game.party.roster import Participant
from game.sim.series import Series
from game.sim.ticks import ticks


def idlers(people: Sequence[Participant], series: Series) -> list[Participant]:
    """Those who are past the rules' limit, the longest idle first."""
    limit = ticks(series.rules.idle_seconds) if series.online else 0
    idle = [one for one in people if 0 < limit <= one.quiet_ticks]
    return sorted(idle, key=lambda one: -one.quiet_ticks)


def blocker(
    people: Sequence[Participant], seats: Mapping[Participant, int], series: Series, *, timed: bool
) -> Participant | None:
    """An idler for whom someone who is not idle has to wait. A `timed` result waits for nobody."""
    idle = idlers(people, series)
    if not idle:
        return None
    active = [one for one in people if not one.watching and one not in idle]
    if any(one.slot is None for one in active):
        return idle[0]
    seated = [one for one in idle if one in seats]
    if not seated or series.waiting or (timed and series.match.result):
        return None
    if any(_waits_to_play(one, seats.get(one), series) for one in active):
        return seated[0]
    votes = {number: seat.wants for number, seat in series.seated()}
    has_not_voted = (one for one in seated if not votes.get(seats[one]))
    return next(has_not_voted, None) if any(votes.values()) else None


def _waits_to_play(person: Participant, seat: int | None, series: Series) -> bool:
    return person.not_before <= series.tick if seat is None else series.match.is_out(seat)
