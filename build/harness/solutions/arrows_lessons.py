"""Three-star runs of the Arrows challenges that teach."""

import re
from collections.abc import Callable

from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.games import Match, Rules
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from harness.challenges import Run, as_bot, play, scripted

_WAYS = {"u": UP, "d": DOWN, "l": LEFT, "r": RIGHT}
_KEYS = {
    ".": IDLE,
    "*": ACTION,
    **_WAYS,
    **{letter.upper(): way | SECOND for letter, way in _WAYS.items()},
}
_BEAT = 4
"""The ticks that one step takes."""


def _presses(route: str) -> list[tuple[int, int]]:
    """Each sign lasts a beat, or as many as the number after it says.

    `udlr` step, `UDLR` turn on the spot, `*` shoots and `.` waits. Spaces are for the reader.
    """
    signs = re.findall(r"(\S)(\d*)", route)
    return [(_KEYS[sign], int(beats or 1) * _BEAT) for sign, beats in signs]


def _by_route(route: str) -> Callable[[Rules], Run]:
    return lambda rules: play(rules, scripted(_presses(route)))


def _route_then_bot(route: str, seed: int) -> Callable[[Rules], Run]:
    """A hard bot takes over where the route ends."""

    def solve(rules: Rules) -> Run:
        inputs = (held for held, count in _presses(route) for _ in range(count))
        bot = as_bot(rules.mode, "hard", seed)

        def press(match: Match) -> int:
            held = next(inputs, None)
            return bot(match) if held is None else held

        return play(rules, press)

    return solve


SOLUTIONS: dict[str, Callable[[Rules], Run]] = {
    "target-practice": _by_route("* r16 d * d8 l * l15 u * u6 r * r11 d4 l *11"),
    "take-cover": _by_route(
        "r u2 . d r6 u .2 d u . d r6 u d r2 d4 u . d l8 u d u . d l6 d4 "
        "u . d r5 u .3 d u . d r9 d r2"
    ),
    "stand-your-ground": _by_route(". U * .4 * .3 L * .4 * .3 R * .3 D * .3 R * .14 L * .13 R *"),
    "five-arrows": _route_then_bot("", seed=3),
    "dig-deep": _by_route(
        "r u U* u .2 U* u3 r2 R* r3 R* r3 u d r R* r .2 R* r .2 R* r3 r d D* d4 D* d .2 D* d3"
    ),
    "crossfire": _by_route("u8 d .7 u d .7 u d5 l8 r .7 l r .7 l r"),
    "light-fingers": _by_route(
        ".6 r2 u2 l4 d3 l .7 r u3 r3 u2 r u2 l2 r2 d2 r4 d u r4 u2 r2 l2 u2 r4 d r l d3 "
        "l3 d2 l d2 l2"
    ),
    "first-duel": _route_then_bot("r u4 r2 l2 d8 r2", seed=7),
    "sidestep": _by_route("* r14 * r2 d3 l8 * l6 d3 r8 * r6 d2 l2"),
    "waste-not": _route_then_bot("", seed=2),
    "high-ground": _route_then_bot("", seed=13),
    "hold-the-line": _route_then_bot("", seed=24),
}
