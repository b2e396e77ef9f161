"""A cup's standings, and the awards at its end."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.files.saved_party import CupRecord, SavedCup
from game.party.messages import Award, AwardCode, CupState, Standing
from game.party.roster import Participant
from game.sim.frame import MAX_SEATS, plain_name
from game.sim.stats import Tally

_FEWEST_SHOTS_FOR_AIM = 5
_MOST_RECORDS = 64


class Showing(NamedTuple):
    """How one member did in a round, or in the part of it before they left."""

    member: Participant
    slot: int
    team: int
    tally: Tally
    won: bool = False


class _Prize(NamedTuple):
    merit: Callable[[CupRecord], float]
    """The sole highest wins the prize, if it is above 0."""
    figures: Callable[[CupRecord], tuple[int, int]]
    """The award's `score` and `out_of`."""


def _aim(record: CupRecord) -> float:
    return Tally(record.shots, record.hits).aim if record.shots >= _FEWEST_SHOTS_FOR_AIM else 0


_PRIZES: dict[AwardCode, _Prize] = {
    "kills": _Prize(lambda one: one.kills, lambda one: (one.kills, 0)),
    "aim": _Prize(_aim, lambda one: (round(_aim(one) * 100), one.shots)),
    "survival": _Prize(
        lambda one: one.rounds and one.rounds / (one.rounds + one.deaths),
        lambda one: (one.deaths, one.rounds),
    ),
    "shots": _Prize(lambda one: one.shots, lambda one: (one.shots, 0)),
    "persistence": _Prize(lambda one: 0 if one.wins else one.deaths, lambda one: (one.deaths, 0)),
}


class Cup:
    """Counts wins by member. A team's win counts for each of its players."""

    def __init__(self, wins_needed: int) -> None:
        self.state = CupState(wins_needed, 0, ())
        self._records: dict[int, CupRecord] = {}

    @classmethod
    def restored(cls, saved: SavedCup) -> Self:
        cup = cls(saved.wins_needed)
        cup._records = {
            one.number: replace(one, name=plain_name(one.name)) for one in saved.records
        }
        cup._rank(saved.rounds, ())
        cup.set_target(saved.wins_needed)
        return cup

    def saved(self) -> SavedCup:
        return SavedCup(self.state.wins_needed, self.state.rounds, tuple(self._records.values()))

    @property
    def champions(self) -> list[str]:
        """Empty until the cup is won."""
        return [one.name for one in self.state.standings if one.wins >= self.state.wins_needed]

    def wins_of(self, number: int) -> int:
        record = self._records.get(number)
        return record.wins if record else 0

    def gap_of(self, number: int) -> int:
        """By how many wins this member trails the leader."""
        return max(map(self.wins_of, self._records), default=0) - self.wins_of(number)

    def set_target(self, wins_needed: int) -> None:
        """It stays above the leader's wins, so that a cup is only ever won by a round."""
        most = max((one.wins for one in self.state.standings), default=0)
        self.state = replace(self.state, wins_needed=min(99, max(wins_needed, most + 1)), awards=())

    def record(self, showings: Iterable[Showing]) -> None:
        """Add a round that has just ended. Someone who left and came back has several showings."""
        played, winners = set[int](), set[int]()
        for member, slot, team, tally, won in showings:
            old = self._records.get(member.number) or CupRecord(member.number, key=member.key)
            counts = {name: getattr(old, name) + more for name, more in tally._asdict().items()}
            counts |= {"wins": old.wins + won, "rounds": old.rounds + (old.number not in played)}
            self._records[old.number] = replace(
                old, name=member.name, slot=slot, team=team, look=member.look, **counts
            )
            played.add(old.number)
            winners |= {old.number} if won else set()
        self._rank(self.state.rounds + 1, winners)

    def follow(self, members: Iterable[Participant]) -> None:
        """Take over these members' present names, slots and looks."""
        before = dict(self._records)
        for one in members:
            if record := before.get(one.number):
                slot = record.slot if one.slot is None else one.slot
                self._records[one.number] = replace(record, name=one.name, slot=slot, look=one.look)
        if self._records != before:
            self._rank(
                self.state.rounds, [one.number for one in self.state.standings if one.won_last]
            )

    def _rank(self, rounds: int, winners: Collection[int]) -> None:
        ranked = sorted(self._records.values(), key=lambda one: (-one.wins, -one.kills))
        self._records = {one.number: one for one in ranked[:_MOST_RECORDS]}
        standings = tuple(
            Standing(
                one.number,
                one.name,
                one.slot,
                one.team,
                one.wins,
                one.kills,
                one.number in winners,
                one.key,
                replace(one.look, colour=one.slot),
            )
            for one in ranked[:MAX_SEATS]
        )
        needed = self.state.wins_needed
        is_won = any(one.wins >= needed for one in standings)
        self.state = CupState(needed, rounds, standings, tuple(self._awards()) if is_won else ())

    def _awards(self) -> Iterator[Award]:
        for code, prize in _PRIZES.items():
            best, *others = sorted(self._records.values(), key=prize.merit, reverse=True)
            if prize.merit(best) > max(map(prize.merit, others), default=0):
                yield Award(code, best.name, best.slot, *prize.figures(best))
