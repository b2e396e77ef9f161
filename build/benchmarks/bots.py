"""The `bots` group: the longest that all the bots of a match think in one tick."""

import time
from collections.abc import Iterator

from msgspec import convert

from benchmarks import yardstick
from benchmarks.figure import Figure
from game.bots import make_bot
from game.bots.controller import bot_seat, with_bots
from game.sim.frame import MAX_SEATS, Frame
from game.sim.games import RULES, Rules, new_match
from game.sim.grid import MAX_SIDE
from game.sim.ticks import ticks

_LARGEST = {"width": MAX_SIDE, "height": MAX_SIDE}
_ARENAS: dict[str, dict[str, int]] = {
    "default arena": {},
    "200 by 200": _LARGEST,
    "200 by 200, 40% obstacles": {**_LARGEST, "obstacle_percent": 40},
}
_BOTS = {"arrows": MAX_SEATS, "paint": 2}


def measure(full: bool) -> Iterator[Figure]:
    seeds = range(10 if full else 2)
    for mode, count in _BOTS.items():
        for name, arena in _ARENAS.items():
            rules = convert({"mode": mode, "arena": arena}, RULES[mode])
            worst = max(_worst_ms(rules, "hard", count, seed) for seed in seeds)
            what, flood = f"{count} hard {mode.title()} bots, {name}", yardstick.flood_seconds()
            yield Figure.times(what, worst, "ms", 30, 1000 * flood, yardstick.NAME)


def _worst_ms(rules: Rules, level: str, count: int, seed: int) -> float:
    # A seed always gives the same round, so the faster of two runs leaves out the machine's load.
    first, second = (list(_thinking_seconds(rules, level, count, seed)) for _ in range(2))
    return 1000 * max(map(min, first, second))


def _thinking_seconds(rules: Rules, level: str, count: int, seed: int) -> Iterator[float]:
    """For each tick of two minutes at most. The first includes making the bots."""
    seats = [bot_seat(number, level) for number in range(count)]
    match = new_match(rules, seed, seats, online=True)
    start = time.thread_time()
    bots = [make_bot(rules.mode, level, number, seed) for number in range(count)]
    for _ in range(ticks(120)):
        frame = with_bots(Frame(bytes(count)), bots, match)
        yield time.thread_time() - start
        match.step(frame)
        if match.result:
            return
        start = time.thread_time()
