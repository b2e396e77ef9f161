"""One try at a challenge: what has been counted, and the verdict.

A series that has an attempt asks `judge` after every tick, and takes its answer in place of the
match's own result. So the games' rules know nothing of challenges. Each game's `Referee` stages the
round, and turns its events into counts.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, Protocol

from msgspec import Meta

from game.sim.arena import OUTSIDE
from game.sim.challenge.keys import Cells, Challenge, Limits, Star
from game.sim.frame import SeatNumber
from game.sim.grid import Cell
from game.sim.interface import Data, Match
from game.sim.match import Event, Result, Seat, State
from game.sim.ticks import Count, in_seconds, ticks_or_never

Failure = Literal["", "beaten", "seconds", "shots", "wounds", "steps", "stray"]
MOST_STARS = 3


class Attempt(State):
    """The state of one try. Each count is the total for all the people playing."""

    people: Annotated[tuple[SeatNumber, ...], Meta(min_length=1, max_length=2)]
    ticks: Count = 0
    shots: Count = 0
    wounds: Count = 0
    steps: Count = 0
    kills: Count = 0
    collected: Count = 0
    crates: Count = 0
    crossfire: Count = 0
    """How often one bot has hit another."""
    cells: Count = 0
    stray: Count = 0
    lead: Count = 0
    done: Cells = ()
    """Those of the challenge's cells that have been reached, or have the people's paint."""
    has_won: bool = False
    """Whether the people have won by the game's usual rules."""
    failure: Failure = ""
    waves: Count = 0
    """How many have been beaten."""

    @property
    def seconds(self) -> float:
        return in_seconds(self.ticks)

    def is_valid(self, challenge: Challenge, match: Match) -> bool:
        """Whether an attempt that was decoded from a snapshot can be judged."""
        return (
            self.people[0] == 0
            and max(self.people) < match.capacity
            and all(match.arena.at(cell) != OUTSIDE for cell in challenge.cells)
        )

    def reach(self, challenge: Challenge, cell: Cell) -> None:
        if challenge.goal == "reach" and cell in challenge.cells and cell not in self.done:
            self.done = (*self.done, cell)


class Referee(Protocol):
    """What a game does for its challenges."""

    goals_that_take_all_the_time: tuple[str, ...]
    """The goals that are usually decided only when the time is up."""

    def drafts(self, rules: Any) -> dict[str, Data | str]:
        """For each goal, a first challenge's keys for this map, or a message of what it lacks."""

    def stage(self, rules: Any, people: int) -> tuple[Match, list[Seat]]:
        """The match before its first tick, and its seats. A person's has no name yet."""

    def count(self, attempt: Attempt, match: Any, events: Sequence[Event]) -> bool:
        """Add a tick to the counts. Returns whether the people are beaten."""


class Shortfall(NamedTuple):
    """A bound that an attempt does not meet."""

    key: str
    bound: float
    value: float
    is_limit: bool


_COUNTED_BY = {
    "kills": "kills",
    "crates": "crates",
    "collect": "collected",
    "crossfire": "crossfire",
    "paint": "cells",
    "waves": "waves",
}


def progress(challenge: Challenge, attempt: Attempt, match: Match) -> tuple[int, int]:
    """How much of the goal is done, and how much there is. `survive` counts ticks."""
    if counter := _COUNTED_BY.get(challenge.goal):
        return getattr(attempt, counter), challenge.count
    if challenge.goal == "survive":
        return attempt.ticks, ticks_or_never(match.rules.round.time_limit_seconds)
    if challenge.goal == "win":
        return attempt.has_won, 1
    return len(attempt.done), len(challenge.cells)


def shortfalls(bounds: Limits, attempt: Attempt) -> list[Shortfall]:
    found = []
    for key in bounds.__struct_fields__:
        bound, value = getattr(bounds, key), getattr(attempt, key)
        is_limit = key in Limits.__struct_fields__
        if bound is not None and (value > bound if is_limit else value < bound):
            found.append(Shortfall(key, bound, value, is_limit))
    return found


def judge(
    referee: Referee, challenge: Challenge, attempt: Attempt, match: Match, events: Sequence[Event]
) -> Result | None:
    """The result, or None to play on. Dying as the goal is reached fails only `survive`."""
    attempt.ticks = match.tick
    attempt.shots += sum(
        seat in attempt.people and counted == "shots"
        for event in events
        for seat, counted in event.counts()
    )
    is_beaten = referee.count(attempt, match, events)
    done, needed = progress(challenge, attempt, match)
    time_limit = ticks_or_never(match.rules.round.time_limit_seconds)
    if broken := shortfalls(challenge.limits, attempt):
        failure: Any = broken[0].key
    elif done >= needed and not (is_beaten and challenge.goal == "survive"):
        return Result(attempt.people[0], match.tick, "goal")
    elif is_beaten or 0 < time_limit <= match.tick:
        failure = "beaten" if is_beaten else "seconds"
    else:
        return None
    attempt.failure = failure
    return Result(None, match.tick, "failed")


def stars(challenge: Challenge, attempt: Attempt, result: Result | None) -> int:
    """The goal earns one star. The third star counts only if the second is earned too."""
    if result is None or result.ending != "goal":
        return 0
    steps: tuple[Star, Star] = challenge.two_stars, challenge.three_stars
    missed = (number for number, star in enumerate(steps, 1) if shortfalls(star, attempt))
    return next(missed, MOST_STARS)
