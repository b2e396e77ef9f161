"""A cup's standings, and the awards at its end."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from game.party.messages import Award, CupState, Standing
from game.party.roster import Participant
from game.sim.frame import MAX_SEATS
from game.sim.series import Series
from game.sim.stats import RoundStats, Tally
from game.sim.wording import counted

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
    title: str
    score: Callable[[_Record], float]
    """The sole highest wins the prize, if it is above 0."""
    reason: Callable[[_Record], str]


_PRIZES = (
    _Prize("Top hunter", lambda one: one.tally.kills, lambda one: counted(one.tally.kills, "kill")),
    _Prize(
        "Sharpest aim",
        lambda one: one.tally.aim if one.tally.shots >= _FEWEST_SHOTS_FOR_AIM else 0,
        lambda one: f"{one.tally.aim:.0%} of {one.tally.shots} shots hit",
    ),
    _Prize(
        "Survivor",
        lambda one: one.rounds / (one.rounds + one.tally.deaths),
        lambda one: f"{counted(one.tally.deaths, 'death')} in {counted(one.rounds, 'round')}",
    ),
    _Prize(
        "Trigger-happy", lambda one: one.tally.shots, lambda one: counted(one.tally.shots, "shot")
    ),
    _Prize(
        "Never gave up",
        lambda one: 0 if one.wins else one.tally.deaths,
        lambda one: f"{counted(one.tally.deaths, 'death')} and no win",
    ),
)


class Cup:
    """Counts wins by member. A team's win counts for each of its players."""

    def __init__(self, wins_needed: int) -> None:
        self.state = CupState(wins_needed, 0, ())
        self._records: dict[int, _Record] = {}

    @property
    def champions(self) -> list[str]:
        """Empty until the cup is won."""
        return [one.name for one in self.state.standings if one.wins >= self.state.wins_needed]

    def record(self, series: Series, stats: RoundStats, players: Mapping[int, Participant]) -> None:
        """Add a round that has just ended. `players` are by seat."""
        for record in self._records.values():
            record.won_last = False
        for seat, player in players.items():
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
        for prize in _PRIZES:
            best, *others = sorted(self._records.values(), key=prize.score, reverse=True)
            if prize.score(best) > max(map(prize.score, others), default=0):
                yield Award(prize.title, best.name, best.slot, prize.reason(best))
