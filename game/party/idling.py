"""Finding those who touch nothing and hold others up."""

from game.party.roster import Participant, Roster
from game.sim.series import Series
from game.sim.ticks import ticks


def count_quiet(roster: Roster, *, in_lobby: bool) -> None:
    """Call once a tick. Waiting for a seat, or between rounds, is not idling."""
    for person in roster.members:
        if person.guest is None:
            continue
        if person.guest.touches != person.touches:
            person.touches, person.quiet_ticks = person.guest.touches, 0
        elif person.seat is not None or (in_lobby and not person.at_host):
            person.quiet_ticks += person.slot is not None


def idlers(roster: Roster, series: Series) -> list[Participant]:
    """Those who are past the rules' limit, the longest idle first."""
    limit = ticks(series.rules.idle_seconds) if series.online else 0
    idle = [one for one in roster.members if 0 < limit <= one.quiet_ticks]
    return sorted(idle, key=lambda one: -one.quiet_ticks)


def blocker(roster: Roster, series: Series) -> Participant | None:
    """An idler for whom someone who is not idle has to wait."""
    idle = idlers(roster, series)
    if not idle:
        return None
    active = [one for one in roster.people() if one.wants_to_play and one not in idle]
    if any(one.slot is None for one in active):
        return idle[0]
    seated = [one for one in idle if one.seat is not None]
    if not seated or series.waiting or series.held:
        return None
    if any(_waits_to_play(one, series) for one in active):
        return seated[0]
    votes = {number: seat.wants for number, seat in series.seated()}
    has_not_voted = (one for one in seated if not votes.get(one.seat or 0))
    return next(has_not_voted, None) if any(votes.values()) else None


def _waits_to_play(person: Participant, series: Series) -> bool:
    if person.seat is None:
        return person.not_before <= series.tick
    return not series.match.is_playing(person.seat)
