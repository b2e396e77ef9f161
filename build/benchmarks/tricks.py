"""The `tricks` group: how often a cheap trick beats Paint's hard bot."""

from collections.abc import Iterator

from benchmarks.figure import Figure
from game.bots import LEVELS
from game.bots.controller import with_bots
from game.files.rules.loading import load_rules
from game.sim.frame import Frame
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import TEAMS, PaintRules
from game.sim.paint.team import side_of
from harness.cheap_tricks import TRICKS, TRIED_IN
from project import ROOT

_PLAYERS = LEVELS["paint"] | TRICKS
_FIRST_SEED = 10_000
"""Lower ones are for tuning."""


def measure(full: bool) -> Iterator[Figure]:
    rounds = 400 if full else 100
    for preset, tricks in TRIED_IN.items():
        rules = preset_rules(preset)
        fair = _percent_won("hard", rounds, rules)
        for trick in tricks:
            what = f"{rules.name}: the {trick}'s wins in {rounds} rounds against hard"
            yield Figure(what, _percent_won(trick, rounds, rules), "%", 49, fair, "for hard itself")


def preset_rules(preset: str) -> PaintRules:
    rules = load_rules(ROOT / "config" / f"{preset}.yaml").rules
    assert isinstance(rules, PaintRules)
    return rules


def duel(player: str, seed: int, rules: PaintRules | None = None) -> PaintMatch:
    """A finished round against hard. The player has the first side for even seeds."""
    match = PaintMatch.new(rules or PaintRules(), seed)
    bots = [
        _PLAYERS[player if side_of(seat) == seed % TEAMS else "hard"](seat, seed)
        for seat in range(match.capacity)
    ]
    while not match.result:
        match.step(with_bots(Frame(bytes(match.capacity)), bots, match))
    return match


def wins(player: str, seed: int, rules: PaintRules) -> bool:
    match, seat = duel(player, seed, rules), seed % TEAMS
    return bool(match.result and match.result.is_won_by(seat, match.team_of(seat)))


def _percent_won(player: str, rounds: int, rules: PaintRules) -> float:
    seeds = range(_FIRST_SEED, _FIRST_SEED + rounds)
    return 100 * sum(wins(player, seed, rules) for seed in seeds) / rounds
