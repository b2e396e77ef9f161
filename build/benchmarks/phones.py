"""The `phones` group: how soon a touch reaches the game, and what busy phones add to a frame."""

from collections.abc import Iterator
from math import inf
from statistics import mean, median, quantiles

from benchmarks.figure import Figure
from benchmarks.window import window_trials


def measure(full: bool) -> Iterator[Figure]:
    with window_trials() as trial:
        keys, touches = trial("touches", 400 if full else 100)
        key = median(keys)
        yield Figure(
            "A touch to the game: median", median(touches), "ms", key + 10, key, "for a key"
        )
        touch, key = (quantiles(delays, n=20)[-1] for delays in (touches, keys))
        yield Figure("A touch to the game: p95", touch, "ms", inf, key, "for a key")
        busy, plain = trial("phone_frames", 3000 if full else 900)
        for name, average in (("median", median), ("mean", mean)):
            what = f"A frame with eight busy phones: {name}"
            yield Figure.times(what, average(busy), "ms", 1.1, average(plain), "without")
