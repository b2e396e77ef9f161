"""A cup's standings, and the awards at its end."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from game.party.messages import Award, AwardCode, CupState, Standing
from game.party.roster import Participant
from game.sim.frame import MAX_SEATS
from game.sim.series import Series
from game.sim.stats import RoundStats, Tally

_FEWEST_SHOTS_FOR_AIM = 5
_MOST_RECORDS = 64


@dataclass
class _Record:
    name: str = ""
    slot: int = 0
    team: int = 0
    wins: int = 0
    rounds: int = 0
    won_last: bool = False
    tally: Tally = field(default_factory=Tally)


class _Prize(NamedTuple):
    merit: Callable[[_Record], float]
    """The sole highest wins the prize, if it is above 0."""
    figures: Callable[[_Record], tuple[int, int]]
    """The award's `score` and `out_of`."""


_PRIZES: dict[AwardCode, _Prize] = {
    "kills": _Prize(lambda one: one.tally.kills, lambda one: (one.tally.kills, 0)),
    "aim": _Prize(
        lambda one: one.tally.aim if one.tally.shots >= _FEWEST_SHOTS_FOR_AIM else 0,
        lambda one: (round(one.tally.aim * 100), one.tally.shots),
    ),
    "survival": _Prize(
        lambda one: one.rounds / (one.rounds + one.tally.deaths),
        lambda one: (one.tally.deaths, one.rounds),
    ),
    "shots": _Prize(lambda one: one.tally.shots, lambda one: (one.tally.shots, 0)),
    "persistence": _Prize(
        lambda one: 0 if one.wins else one.tally.deaths, lambda one: (one.tally.deaths, 0)
    ),
}


class Cup:
    """Counts wins by member. A team's win counts for each of its players."""

    def __init__(self, wins_needed: int) -> None:
        self.state = CupState(wins_needed, 0, ())
        self._records: dict[int, _Record] = {}

    @property
    def champions(self) -> list[str]:
        """Empty until the cup is won."""
        return [one.name for one in self.state.standings if one.wins >= self.state.wins_needed]

    def record(self, series: Series, stats: RoundStats, seats: Mapping[Participant, int]) -> None:
        """Add a round that has just ended."""
        for record in self._records.values():
            record.won_last = False
        for player, seat in seats.items():
            if series.match.is_playing(seat):
                record = self._records.setdefault(player.number, _Record())
                record.name, record.slot = player.name, player.slot or 0
                record.team, record.won_last = series.match.team_of(seat), seat in series.winners()
                record.wins += record.won_last
                record.rounds += 1
                record.tally = Tally(*map(add, record.tally, stats[seat]))
        ranked = sorted(self._records.items(), key=lambda one: (-one[1].wins, -one[1].tally.kills))
        self._records = dict(ranked[:_MOST_RECORDS])
        standings = tuple(
            Standing(number, one.name, one.slot, one.team, one.wins, one.tally.kills, one.won_last)
            for number, one in ranked[:MAX_SEATS]
        )
        needed = self.state.wins_needed
        is_won = any(one.wins >= needed for one in standings)
        awards = tuple(self._awards()) if is_won else ()
        self.state = CupState(needed, self.state.rounds + 1, standings, awards)

    def _awards(self) -> Iterator[Award]:
        for code, prize in _PRIZES.items():
            best, *others = sorted(self._records.values(), key=prize.merit, reverse=True)
            if prize.merit(best) > max(map(prize.merit, others), default=0):
                yield Award(code, best.name, best.slot, *prize.figures(best))
