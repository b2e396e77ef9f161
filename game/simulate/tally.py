"""What a trial's rounds add up to. The order in which they come makes no difference."""

from collections import Counter
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.simulate.trial import Heat, Outcome, Trial, TrialEnding

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """How often something happened, out of how many chances."""

    times: int
    out_of: int

    @property
    def fraction(self) -> float:
        return self.times / max(1, self.out_of)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds for few rounds and for shares near 0 or 1."""
        spread = _Z * sqrt(self.times * (1 - self.fraction) + _Z**2 / 4)
        middle, whole = self.times + _Z**2 / 2, self.out_of + _Z**2
        return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)


class Tally:
    """Adds up the outcomes of a trial's rounds."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.rounds = 0
        self.wall_seconds = 0.0
        self.heat = Heat()
        self.team_by_seat: tuple[int, ...] = ()
        """Empty if there are no teams. They are the same in every round."""
        self._winners: Counter[int] = Counter()
        self._draws = self._lead_changes = 0
        self._waves: Counter[int] = Counter()
        self._endings: Counter[TrialEnding] = Counter()
        self._lengths: Counter[int] = Counter()
        self._picked: Counter[str] = Counter()
        self._picked_by_winner: Counter[str] = Counter()
        self._taken: Counter[str] = Counter()
        self._taken_by_winner: Counter[str] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.rounds += 1
        self.wall_seconds += outcome.wall_seconds
        self.team_by_seat = outcome.teams if self.trial.rules.team_count else ()
        winners = outcome.winners()
        self._winners.update(winners)
        self._draws += not winners
        self._lead_changes += outcome.lead_changed
        self._waves.update(filter(None, [outcome.wave]))
        self._endings[outcome.ending] += 1
        self._lengths[outcome.ticks] += 1
        for seat, picks in enumerate(outcome.picks):
            self._picked.update(picks)
            if seat in winners:
                self._picked_by_winner.update(picks)
        self._taken.update(kind for _, kind in outcome.takings)
        self._taken_by_winner.update(kind for seat, kind in outcome.takings if seat in winners)
        if outcome.heat is not None:
            self.heat.add(outcome.heat)

    def seats(self) -> list[Share]:
        """A team's win counts for each of its seats."""
        return [Share(self._winners[seat], self.rounds) for seat in range(len(self.trial.levels))]

    def teams(self) -> dict[int, Share]:
        """The wins of each team that has players, in the teams' order."""
        seats = self.seats()
        return {team: seats[self.team_by_seat.index(team)] for team in sorted(self.team_by_seat)}

    def draws(self) -> Share:
        return Share(self._draws, self.rounds)

    def lead_changes(self) -> Share:
        """The rounds in which more than one side had the lead."""
        return Share(self._lead_changes, self.rounds)

    def waves(self) -> dict[int, Share]:
        """The rounds that ended in each wave. Empty without waves."""
        return {wave: Share(times, self.rounds) for wave, times in sorted(self._waves.items())}

    def characters(self) -> dict[str, Share]:
        """Wins of the teams that had each one. On both teams, it has played twice."""
        roster = self.trial.rules.pickable
        return {name: Share(self._picked_by_winner[name], self._picked[name]) for name in roster}

    def pickups(self) -> dict[str, Share]:
        """Wins of those who took each kind. A taker counts once in a round for each kind."""
        taken = sorted(self._taken.items())
        return {kind: Share(self._taken_by_winner[kind], takers) for kind, takers in taken}

    def endings(self) -> dict[TrialEnding, Share]:
        """The commonest first."""
        ranked = sorted(self._endings.items(), key=lambda item: (-item[1], item[0]))
        return {ending: Share(times, self.rounds) for ending, times in ranked}

    def ticks(self) -> int:
        return sum(length * times for length, times in self._lengths.items())

    def length_at(self, percentile: int) -> int:
        """A percentile of the rounds' lengths in ticks, by the nearest-rank method."""
        lengths = sorted(self._lengths.elements())
        return lengths[max(1, ceil(self.rounds * percentile / 100)) - 1]
