"""Taking turns: for seats that are too few, and for the host's controls."""

from collections.abc import Collection, Sequence

from game.party.messages import Handover
from game.party.roster import NO_CONTROLS, Participant
from game.sim.dice import blend

_LONGEST_RUN = 3
"""In rounds."""


def people_first(players: Sequence[Participant]) -> list[Participant]:
    """The queue for seats outside a cup. The longest waiting goes first."""
    return sorted(players, key=lambda one: (one.machine is None, one.last_round, one.slot))


def equal_turns(players: Sequence[Participant], capacity: int) -> list[Participant]:
    """The queue for seats in a cup: those with the fewest turns, but never bots alone.

    Among equals, people and bots alternate, so that the next round has a person too. Their order
    is shuffled after the first turn, so that the pairs change.
    """

    def place(one: Participant) -> tuple[bool, int, float, bool]:
        alike = [o for o in players if (o.turns, o.is_bot) == (one.turns, one.is_bot)]
        alike.sort(key=lambda other: other.turns and blend(other.number, other.turns))
        return one.filler, one.turns, alike.index(one) / len(alike), one.is_bot

    queue = sorted(players, key=place)
    if all(one.is_bot for one in queue[:capacity]):
        first_people = [one for one in queue if not one.is_bot][:1]
        return [*first_people, *(one for one in queue if one not in first_people)]
    return queue


def hand_over(
    losers: Collection[Participant], members: Sequence[Participant], round_number: int
) -> tuple[Handover, ...]:
    """Losers at the host give their controls to those who wait. The longest at it go first.

    If nobody there has lost, as against bots, those who have had a long run give theirs.
    """
    holders = _oldest_first([one for one in members if one.at_host and one.has_controls])
    givers = [one for one in holders if one in losers] or [
        one for one in holders if round_number - one.swapped_in_round >= _LONGEST_RUN
    ]
    return tuple(
        filter(
            None,
            (pass_controls(one, members, round_number) for one in givers[: len(_waiting(members))]),
        )
    )


def pass_controls(
    giver: Participant, members: Sequence[Participant], round_number: int
) -> Handover | None:
    """To whoever has waited longest, if anyone waits."""
    if not (giver.at_host and (waiting := _waiting(members))):
        return None
    taker = waiting[0]
    giver.player, taker.player = NO_CONTROLS, giver.player
    # Controls that leave and come back are known by these, and must find their last holder.
    giver.key, giver.visit, taker.key, taker.visit = taker.key, taker.visit, giver.key, giver.visit
    giver.team, taker.team = taker.team, giver.team
    giver.swapped_in_round = taker.swapped_in_round = round_number
    return Handover(giver.number, taker.number)


def _waiting(members: Sequence[Participant]) -> list[Participant]:
    return _oldest_first([one for one in members if not one.has_controls])


def _oldest_first(members: Sequence[Participant]) -> list[Participant]:
    return sorted(members, key=lambda one: one.swapped_in_round)
