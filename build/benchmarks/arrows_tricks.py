"""The `arrows-tricks` group: how often a cheap trick beats Arrows' hard bot, in the presets."""

from collections.abc import Iterator, Sequence
from statistics import mean

from benchmarks.figure import Figure
from game.bots import LEVELS, make_bot
from game.bots.controller import bot_seat, with_bots
from game.files.rules.loading import load_rules
from game.sim.frame import MAX_SEATS, Frame
from game.sim.games import Match, Rules, new_match
from game.simulate.trial import MAX_ROUND_TICKS, Trial
from harness.arrows_tricks import TRICKS
from project import ROOT

_PLAYERS = LEVELS["arrows"] | TRICKS
_DUELS = {
    "three-arrows": ("camper", "runner", "hoarder", "rusher", "sprayer"),
    "king-of-the-hill": ("camper", "sitter", "rusher"),
    "mayhem": ("camper", "runner", "rusher"),
}
_FIRST_SEED = 5000


def measure(full: bool) -> Iterator[Figure]:
    rounds = 200 if full else 40
    seeds = range(_FIRST_SEED, _FIRST_SEED + rounds)
    for name, tricks in _DUELS.items():
        rules = _preset(name)
        for trick in tricks:
            won, lost = _percents(rules, trick, seeds)
            what = f"{rules.name}: the {trick}'s wins in {rounds} duels"
            yield Figure(what, won, "%", lost, lost, "for hard")
    rules, seeds = _preset("waves"), seeds[: rounds // 4]
    fair = _mean_wave(rules, "hard", seeds)
    for trick in ("camper", "runner", "rusher"):
        what = f"{rules.name}: the {trick}'s mean wave in {len(seeds)} rounds"
        yield Figure(what, _mean_wave(rules, trick, seeds), "", fair, fair, "for hard")
    trial = Trial(_preset("king-of-the-hill"), ("normal",) * MAX_SEATS, _FIRST_SEED)
    kept = 100 * mean(not trial.play(number).lead_changed for number in range(len(seeds)))
    yield Figure(f"{trial.rules.name}: rounds with only one leader", kept, "%", 50)


def play(rules: Rules, players: Sequence[str], seed: int) -> Match:
    """A round between these levels and tricks, finished or called off."""
    seats = [bot_seat(seat, "hard") for seat in range(len(players))]
    match = new_match(rules, seed, seats, online=True)
    bots = [_PLAYERS[player](seat, seed) for seat, player in enumerate(players)]
    bots += [make_bot(rules.mode, level, seat, seed) for seat, level in rules.own_bots.items()]
    while not match.result and match.tick < MAX_ROUND_TICKS:
        match.step(with_bots(Frame(bytes(MAX_SEATS)), bots, match))
    return match


def _preset(name: str) -> Rules:
    return load_rules(ROOT / "config" / f"{name}.yaml").rules


def _percents(rules: Rules, trick: str, seeds: range) -> tuple[float, float]:
    """The trick's wins, and hard's. The trick has the first seat for even seeds."""
    winners = []
    for seed in seeds:
        players = ("hard", trick) if seed % 2 else (trick, "hard")
        result = play(rules, players, seed).result
        if result and result.winner is not None:
            winners.append(players[result.winner])
    return 100 * winners.count(trick) / len(seeds), 100 * winners.count("hard") / len(seeds)


def _mean_wave(rules: Rules, player: str, seeds: range) -> float:
    return mean(play(rules, [player], seed).wave_reached for seed in seeds)
