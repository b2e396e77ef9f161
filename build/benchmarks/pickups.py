"""The `pickups` group: what each pickup is worth to a hard bot that is given it."""

from collections.abc import Iterator

from benchmarks.figure import Figure
from game.bots import make_bot
from game.bots.controller import bot_seat, with_bots
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.pickups import KINDS, Kind
from game.sim.arrows.rules import ArrowsRules
from game.sim.frame import Frame
from game.sim.ticks import ticks

_FIRST_SEED = 9000


def measure(full: bool) -> Iterator[Figure]:
    rounds = 400 if full else 100
    for players in (2, 4):
        seeds = range(_FIRST_SEED, _FIRST_SEED + rounds)
        fair = percent_won(None, players, seeds)
        for kind in KINDS:
            what = f"Wins with {kind} in {rounds} rounds of {players}"
            yield Figure(what, percent_won(kind, players, seeds), "%", 70, fair, "with nothing")


def percent_won(kind: Kind | None, players: int, seeds: range) -> float:
    return 100 * sum(_is_won(kind, players, seed) for seed in seeds) / len(seeds)


def _is_won(kind: Kind | None, players: int, seed: int) -> bool:
    """One bot starts with the pickup, under the default rules. The seats take turns."""
    seats, holder = [bot_seat(seat, "hard") for seat in range(players)], seed % players
    match = ArrowsMatch.new(ArrowsRules(), seed, seats, online=False)
    match.extras = True
    if kind and (fighter := match.fighters[holder]):
        fighter.hold(kind, ticks(match.rules.pickups.effects[kind].seconds))
    bots = [make_bot("arrows", "hard", seat, seed) for seat in range(players)]
    while not match.result:
        match.step(with_bots(Frame(bytes(players)), bots, match))
    return match.result.winner == holder
