"""Is a map fair? Equal bots play it in the background, and their wins are counted by start."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from threading import Event, Thread
from time import perf_counter
from typing import NamedTuple

from game.bots import LEVELS
from game.session.local import local_seats
from game.sim.arena import Arena
from game.sim.games import Rules
from game.sim.grid import Cell, reading_order
from game.sim.wording import counted
from game.simulate.tally import Share
from game.simulate.trial import Heat, Outcome, Trial
from game.simulate.workers import play_rounds_apart, usable_cores

ROUNDS = 600
ENOUGH_ROUNDS = 130
"""About what it takes to judge the nine parts of a map without marked starts."""
USUAL_SECONDS = 8.0
"""A run ends now if it has played enough rounds."""
MOST_SECONDS = 30.0
MOST_STARTS = 16
"""More marked starts than this are grouped, as unmarked ones are."""

_MOST_JOBS = 8
_FALSE_ALARMS = 0.05
_CLOSE = 0.15
"""The widest margin of error with which a map is called fair."""
_REGIONS = (
    *("Top left", "Top", "Top right"),
    *("Left", "Middle", "Right"),
    *("Bottom left", "Bottom", "Bottom right"),
)


class StartWins(NamedTuple):
    """How those fared who started on one marked cell, or in one ninth of the map."""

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
        usual = min(seconds / USUAL_SECONDS, self._played / ENOUGH_ROUNDS)
        return max(self._played / self._rounds, usual, seconds / MOST_SECONDS)

    def _is_over(self) -> bool:
        return self._cancelled.is_set() or self._done() >= 1

    def _run(self, rules: Rules, seed: int) -> None:
        seats = len(local_seats(rules, ["player"]))
        if flaw := next(rules.flaws(rules.fighters(seats)), None):
            self.failure = f"This map cannot be played: {flaw.cause}."
            return
        level = "normal" if "normal" in LEVELS[rules.mode] else rules.bots.level
        trial = Trial(rules, (level,) * seats, seed, wants_heat=True).on_first_arena()
        count = StartCount(trial.first_arena())
        jobs = max(1, min(_MOST_JOBS, usable_cores() - 1))
        try:
            for outcome in play_rounds_apart(trial, self._rounds, jobs, self._is_over):
                count.add(outcome)
                self._played += 1
        except OSError:
            self.failure = "The bots could not play: their process did not start, or ended early."
            return
        if not self._cancelled.is_set():
            self.result = count.fairness()


class StartCount:
    """Compares each start's wins with those that it would have if winners were drawn by lot."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        marked = arena.in_use(arena.starts)
        self._marked = marked if len(marked) <= MOST_STARTS else []
        self._rounds = self._decided = 0
        self._heat = Heat()
        self._names: dict[tuple[bool, Cell], str] = {}
        self._played: Counter[tuple[bool, Cell]] = Counter()
        self._won: Counter[tuple[bool, Cell]] = Counter()
        self._by_lot: dict[tuple[bool, Cell], tuple[float, float]] = {}
        """The mean and the variance of the wins."""

    def add(self, outcome: Outcome) -> None:
        self._rounds += 1
        self._heat.add(outcome.heat or Heat())
        if not (winners := outcome.winners()):
            return
        self._decided += 1
        sides: Sequence[int] = outcome.teams or range(len(outcome.starts))
        present: dict[tuple[bool, Cell], Counter[int]] = {}
        for seat, cells in enumerate(outcome.starts):
            for group in set(map(self._group, cells)):
                present.setdefault(group, Counter())[sides[seat]] += 1
                self._played[group] += 1
                self._won[group] += seat in winners
        for group, seats in present.items():
            mean = seats.total() / len(set(sides))
            variance = sum(count**2 for count in seats.values()) / len(set(sides)) - mean**2
            means, variances = self._by_lot.get(group, (0.0, 0.0))
            self._by_lot[group] = means + mean, variances + variance

    def fairness(self) -> Fairness:
        groups = sorted(self._played, key=lambda group: (group[0], reading_order(group[1])))
        starts = [
            StartWins(
                self._names[group],
                group[1],
                Share(self._won[group], self._played[group]),
                self._stands_out(group),
            )
            for group in groups
        ]
        return Fairness(self._rounds, self._heat, starts, *self._verdict(starts))

    def _group(self, cell: Cell) -> tuple[bool, Cell]:
        """Whether it is a ninth of the map, and its cell."""
        if cell in self._marked:
            group, name = (False, cell), f"Start {self._marked.index(cell) + 1}"
        else:
            width, height = self._arena.width, self._arena.height
            # By the cell's centre, so that the ninths are symmetrical.
            across, down = (6 * cell[0] + 3) // (2 * width), (6 * cell[1] + 3) // (2 * height)
            group = True, ((2 * across + 1) * width // 6, (2 * down + 1) * height // 6)
            name = _REGIONS[down * 3 + across]
        self._names[group] = name
        return group

    def _stands_out(self, group: tuple[bool, Cell]) -> int:
        mean, variance = self._by_lot[group]
        # The more starts are compared, the likelier one is to stray by chance.
        limit = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / len(self._played))
        excess = self._won[group] - mean
        if variance < 2 or abs(excess) - 0.5 <= limit * sqrt(variance):
            return 0
        return 1 if excess > 0 else -1

    def _verdict(self, starts: list[StartWins]) -> tuple[str, bool | None]:
        rounds = counted(self._decided, "round")
        if not starts:
            return "Cannot tell: no round was won in the time. Try a smaller map.", None
        if odd := [start for start in starts if start.stands_out]:
            worst = max(odd, key=lambda start: (start.stands_out, start.share.fraction))
            even = sum(mean for mean, _ in self._by_lot.values()) / self._played.total()
            wins = f"{worst.name} won {worst.share.fraction:.0%} where {even:.0%} is even"
            return f"Not fair: {wins}. In {rounds}, that is unlikely to be chance.", False
        margins = sorted((high - low) / 2 for low, high in (one.share.interval for one in starts))
        if (margin := margins[len(margins) // 2]) > _CLOSE:
            return f"Cannot tell: no start stands out, but only {rounds} had a winner.", None
        hidden = f"An edge of about {margin * 100:.0f} points could still be missed."
        return f"Looks fair: in {rounds}, no start stands out from chance. {hidden}", True
