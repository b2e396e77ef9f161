"""What a round and a cup leave on each member: the evening's wins, turns taken, and catching up."""

from collections.abc import Collection, Iterable, Mapping

from game.party.cup import Cup
from game.party.roster import Participant
from game.sim.frame import MAX_HANDICAP

_CATCH_UP_GAP = 2
"""By how many wins someone must trail to get help."""


def credit_round(
    seats: Mapping[Participant, int], winners: Collection[int], *, was_a_turn: bool
) -> None:
    for member, seat in seats.items():
        member.rounds_won += seat in winners
        member.turns += was_a_turn


def credit_cup(members: Iterable[Participant], cup: Cup) -> None:
    """Call once it is won or given up. The next cup's turns are counted afresh."""
    for member in members:
        member.cups_won += cup.wins_of(member.number) >= cup.state.wins_needed
        member.turns = 0


def mark_trailing(members: Iterable[Participant], cup: Cup | None) -> None:
    """With no cup, nobody trails."""
    for member in members:
        trails = cup is not None and cup.gap_of(member.number) >= _CATCH_UP_GAP
        member.catches_up = trails and member.handicap < MAX_HANDICAP
