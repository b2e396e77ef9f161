"""Is a map fair? Equal bots play it in the background, and their wins are counted by start."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, median_low
from threading import Event, Thread
from time import perf_counter
from typing import NamedTuple

from game.bots import LEVELS
from game.session.local import local_seats
from game.sim.arena import Arena
from game.sim.games import Rules
from game.sim.grid import Cell, reading_order
from game.simulate.tally import Share
from game.simulate.trial import Heat, Outcome, Trial
from game.simulate.workers import play_rounds_in_workers, usable_cores
from game.text import joined, message, plural_message

ROUNDS = 600
ENOUGH_ROUNDS = 130
"""About what it takes to judge the nine parts of a map without marked starts."""
_ENOUGH_OF_WAVES = 5
"""Rounds against waves are long, and have no starts to compare."""
USUAL_SECONDS = 8.0
"""A run ends after this long, if it has played `ENOUGH_ROUNDS`."""
MOST_SECONDS = 30.0
MOST_STARTS = 16
"""More marked starts than this are grouped, as unmarked ones are."""

_MOST_JOBS = 8
_FALSE_ALARMS = 0.05
_CLOSE = 0.15
"""The widest margin of error with which a map is called fair."""
# Translators: the nine parts of a map.
_REGIONS = (
    *(message("Top left"), message("Top"), message("Top right")),
    *(message("Left"), message("Middle"), message("Right")),
    *(message("Bottom left"), message("Bottom"), message("Bottom right")),
)


class StartWins(NamedTuple):
    """The wins from one marked start, or from one ninth of the map."""

    name: str
    cell: Cell
    """The marked cell, or the middle of the ninth."""
    share: Share
    stands_out: int
    """1 if it wins more than chance explains, -1 if less, and otherwise 0."""


class Fairness(NamedTuple):
    rounds: int
    heat: Heat
    starts: list[StartWins]
    verdict: str
    is_fair: bool | None
    """None if the rounds are too few to tell."""


class FairnessRun:
    """Starts at once. It has ended when it has a `result` or a `failure`."""

    def __init__(self, rules: Rules, seed: int = 0, rounds: int = ROUNDS) -> None:
        self.result: Fairness | None = None
        self.failure = ""
        self._rounds, self._played, self._began = rounds, 0, perf_counter()
        self._enough = _ENOUGH_OF_WAVES if rules.own_bots else ENOUGH_ROUNDS
        self._cancelled = Event()
        self._thread = Thread(target=self._run, args=(rules, seed), name="fairness", daemon=True)
        self._thread.start()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.result or self.failure:
            return 1.0
        return min(self._done(), 0.99)

    def cancel(self) -> None:
        """The workers end within a moment, and there is no result."""
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.join()

    def _done(self) -> float:
        seconds = perf_counter() - self._began
        usual = min(seconds / USUAL_SECONDS, self._played / self._enough)
        return max(self._played / self._rounds, usual, seconds / MOST_SECONDS)

    def _is_over(self) -> bool:
        return self._cancelled.is_set() or self._done() >= 1

    def _run(self, rules: Rules, seed: int) -> None:
        seats = len(local_seats(rules, ["player"]))
        if flaw := next(rules.flaws(rules.fighters(seats)), None):
            self.failure = message("This map cannot be played: {cause}.", cause=flaw.cause)
            return
        level = "normal" if "normal" in LEVELS[rules.mode] else rules.bots.level
        trial = Trial(rules, (level,) * seats, seed, wants_heat=True).on_first_arena()
        count = StartCount(trial.first_arena())
        jobs = max(1, min(_MOST_JOBS, usable_cores() - 1))
        try:
            for outcome in play_rounds_in_workers(trial, self._rounds, jobs, self._is_over):
                count.add(outcome)
                self._played += 1
        except OSError:
            self.failure = message(
                "The bots could not play: their process did not start, or ended early."
            )
            return
        if not self._cancelled.is_set():
            self.result = count.fairness()


class _Group(NamedTuple):
    """A marked start, or a ninth of the map. They sort in the order in which they are listed."""

    is_ninth: bool
    order: tuple[int, int]
    cell: Cell
    name: str


class StartCount:
    """Compares each start's wins with those that it would have if winners were drawn at random."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        marked = arena.in_use(arena.starts)
        self._marked = marked if len(marked) <= MOST_STARTS else []
        self._rounds = self._decided = 0
        self._heat = Heat()
        self._waves: list[int] = []
        self._played: Counter[_Group] = Counter()
        self._won: Counter[_Group] = Counter()
        self._expected: dict[_Group, tuple[float, float]] = {}
        """The mean and the variance of the wins, if winners were drawn at random."""

    def add(self, outcome: Outcome) -> None:
        self._rounds += 1
        self._heat.add(outcome.heat or Heat())
        if outcome.wave:
            self._waves.append(outcome.wave)
        if outcome.wave or not (winners := outcome.winners()):
            return
        self._decided += 1
        sides: Sequence[int] = outcome.teams or range(len(outcome.starts))
        present: dict[_Group, Counter[int]] = {}
        for seat, cells in enumerate(outcome.starts):
            for group in set(map(self._group, cells)):
                present.setdefault(group, Counter())[sides[seat]] += 1
                self._played[group] += 1
                self._won[group] += seat in winners
        for group, seats in present.items():
            mean = seats.total() / len(set(sides))
            variance = sum(count**2 for count in seats.values()) / len(set(sides)) - mean**2
            means, variances = self._expected.get(group, (0.0, 0.0))
            self._expected[group] = means + mean, variances + variance

    def fairness(self) -> Fairness:
        starts = [
            StartWins(one.name, one.cell, Share(self._won[one], played), self._stands_out(one))
            for one, played in sorted(self._played.items())
        ]
        return Fairness(self._rounds, self._heat, starts, *self._verdict(starts))

    def _group(self, cell: Cell) -> _Group:
        if cell in self._marked:
            name = message("Start {number}", number=self._marked.index(cell) + 1)
            return _Group(False, reading_order(cell), cell, name)
        width, height = self._arena.width, self._arena.height
        # By the cell's centre, so that the ninths are symmetrical.
        across, down = (6 * cell[0] + 3) // (2 * width), (6 * cell[1] + 3) // (2 * height)
        middle = (2 * across + 1) * width // 6, (2 * down + 1) * height // 6
        return _Group(True, reading_order(middle), middle, _REGIONS[down * 3 + across])

    def _stands_out(self, group: _Group) -> int:
        mean, variance = self._expected[group]
        # The more starts are compared, the likelier one is to stray by chance.
        limit = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / len(self._played))
        excess = self._won[group] - mean
        if variance < 2 or abs(excess) - 0.5 <= limit * sqrt(variance):
            return 0
        return 1 if excess > 0 else -1

    def _verdict(self, starts: list[StartWins]) -> tuple[str, bool | None]:
        if self._waves:
            no_sides = message("Against waves all are on one side, so no start has an edge.")
            reached = plural_message(
                "In {count:,} round, a lone bot reached wave {best}.",
                "In {count:,} rounds, a lone bot reached about wave {usual}, and {best} at best.",
                len(self._waves),
                usual=median_low(self._waves),
                best=max(self._waves),
            )
            return joined([no_sides, reached]), True
        if not starts:
            return message("Cannot tell: no round was won in the time. Try a smaller map."), None
        if odd := [start for start in starts if start.stands_out]:
            worst = max(odd, key=lambda start: (start.stands_out, start.share.fraction))
            even = sum(mean for mean, _ in self._expected.values()) / self._played.total()
            wins = message(
                "Not fair: {start} won {won:.0%} where {even:.0%} is even.",
                start=worst.name,
                won=worst.share.fraction,
                even=even,
            )
            chance = plural_message(
                "In {count:,} round, that is unlikely to be chance.",
                "In {count:,} rounds, that is unlikely to be chance.",
                self._decided,
            )
            return joined([wins, chance]), False
        margins = sorted((high - low) / 2 for low, high in (one.share.interval for one in starts))
        if (margin := margins[len(margins) // 2]) > _CLOSE:
            return plural_message(
                "Cannot tell: no start stands out, but only {count:,} round had a winner.",
                "Cannot tell: no start stands out, but only {count:,} rounds had a winner.",
                self._decided,
            ), None
        fair = plural_message(
            "Looks fair: in {count:,} round, no start stands out from chance.",
            "Looks fair: in {count:,} rounds, no start stands out from chance.",
            self._decided,
        )
        edge = plural_message(
            "An edge of about {count} point could still be missed.",
            "An edge of about {count} points could still be missed.",
            round(margin * 100),
        )
        return joined([fair, edge]), True
