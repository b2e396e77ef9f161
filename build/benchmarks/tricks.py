"""The `tricks` group: how often a cheap trick beats Paint's hard bot."""

from collections.abc import Iterator

from benchmarks.figure import Figure
from game.bots import LEVELS
from game.bots.controller import with_bots
from game.sim.frame import Frame
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAMS, PaintRules
from harness.cheap_tricks import TRICKS

_PLAYERS = LEVELS["paint"] | TRICKS


def measure(full: bool) -> Iterator[Figure]:
    rounds = 400 if full else 100
    fair = _percent_won("hard", rounds)
    for trick in TRICKS:
        what = f"The {trick}'s wins in {rounds} rounds against hard"
        yield Figure(what, _percent_won(trick, rounds), "%", 49, fair, "for hard itself")


def duel(player: str, seed: int) -> PaintMatch:
    """A finished round against hard. The player has the first seat for even seeds."""
    match, seat = PaintMatch.new(PaintRules(), seed), seed % TEAMS
    bots = [_PLAYERS[player](seat, seed), _PLAYERS["hard"](1 - seat, seed)]
    while not match.result:
        match.step(with_bots(Frame(bytes(TEAMS)), bots, match))
    return match


def _percent_won(player: str, rounds: int) -> float:
    results = ((seed, duel(player, seed).result) for seed in range(rounds))
    wins = sum(result.winner == seed % TEAMS for seed, result in results if result)
    return 100 * wins / rounds
