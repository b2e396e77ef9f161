"""The tries of each level, and the order and the table that follow from them."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from game.sim.games import Rules
from harness.challenges import play_out, start
from harness.difficulty import arrows, paint

LEVELS = ("easy", "normal", "hard")
LESSONS = 3
"""So many of each game's challenges teach it, and stay first."""
_PLAYERS = {"arrows": arrows.player, "paint": paint.player}


class Rating(NamedTuple):
    rules: Rules
    stars: Mapping[str, Sequence[int]]
    """Of each try, by level."""

    def wins(self, *levels: str) -> float:
        return mean(stars > 0 for level in levels for stars in self.stars[level])

    @property
    def mean_stars(self) -> float:
        return mean(stars for level in LEVELS for stars in self.stars[level])


def try_once(rules: Rules, level: str, seed: int) -> int:
    """The stars that a bot of this level earns alone. The seed is the bot's, not the round's."""
    series = start(rules, 1)
    assert rules.challenge
    assert series.attempt
    policy = _PLAYERS[rules.mode](level, seed, rules.challenge, series.attempt)
    return play_out(series, policy).stars


def rate(rules: Rules, tries: int) -> Rating:
    seeds = range(tries)
    return Rating(rules, {level: [try_once(rules, level, s) for s in seeds] for level in LEVELS})


def in_order(ratings: Sequence[Rating]) -> list[Rating]:
    """One game's lessons as they are given, then the rest from the most often won to the least."""
    rest = sorted(ratings[LESSONS:], key=lambda one: (-one.wins(*LEVELS), -one.mean_stars))
    return [*ratings[:LESSONS], *rest]


def table(ratings: Sequence[Rating]) -> str:
    """In Markdown."""
    rows = ["| | Challenge | Goal | People | Easy | Normal | Hard | Stars |", "|---" * 8 + "|"]
    for place, one in enumerate(ratings, 1):
        challenge = one.rules.challenge
        assert challenge
        people = "1 or 2" if challenge.most_people > 1 else "1"
        wins = (f"{one.wins(level):.0%}" for level in LEVELS)
        cells = place, one.rules.name, challenge.goal, people, *wins, f"{one.mean_stars:.1f}"
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(rows)
