"""Taking turns: for seats that are too few, and for the host's controls."""

from collections.abc import Collection, Sequence

from game.party.messages import Handover
from game.party.roster import NO_CONTROLS, Participant
from game.sim.dice import blend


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
    """Losers at the host give their controls to those who wait. The longest at it go first."""
    givers = [one for one in members if one in losers and one.at_host and one.has_controls]
    takers = [one for one in members if one.machine and not one.has_controls]
    handovers = []
    for giver, taker in zip(_oldest_first(givers), _oldest_first(takers), strict=False):
        giver.player, taker.player = NO_CONTROLS, giver.player
        giver.swapped_in_round = taker.swapped_in_round = round_number
        handovers.append(Handover(giver.number, taker.number))
    return tuple(handovers)


def _oldest_first(members: Sequence[Participant]) -> list[Participant]:
    return sorted(members, key=lambda one: one.swapped_in_round)
