"""What a hit, a kill and the winning kill look like, in any game."""

import math
import random
from dataclasses import replace

from game.ui.draw.camera import Point
from game.ui.stage.effects import Effect, Effects
from game.ui.theme import CREAM, GOLD, WHITE, Colour

HIT_HOLD, KILL_HOLD, WINNING_HOLD = 0.05, 0.1, 0.25
"""In seconds, for `Effects.hold`."""


def throw_debris(
    effects: Effects, at: Point, colour: Colour, count: int, reach: float, way: Point = (0, 0)
) -> None:
    """Shards that fly apart, and mostly along `way`."""
    for index in range(count):
        turn, far = (index + random.random()) / count * math.tau, reach * random.uniform(0.5, 1)
        travel = (math.cos(turn) + way[0] * 0.8) * far, (math.sin(turn) + way[1] * 0.8) * far
        size, tint = random.uniform(0.34, 0.6), colour if index % 3 else CREAM
        effects.add(
            Effect("shard", at, 0.6, (size, 0.22), tint=tint, travel=travel, arc=0.3, spin=500)
        )


def show_hit(effects: Effects, at: Point, colour: Colour, way: Point = (0, 0)) -> None:
    """`colour` is the victim's, and `way` that of the blow."""
    _flash(effects, Effect("impact", at, 0.18, (3, 2), tint=GOLD, fades=False))
    throw_debris(effects, at, colour, 6, 1.6, way)


def show_kill(
    effects: Effects, at: Point, colour: Colour, way: Point = (0, 0), *, wins: bool = False
) -> None:
    size, rays = (5.2, 14) if wins else (3.8, 8)
    for index in range(rays):
        turn, out = (index + 0.5) / rays * math.tau, size * (0.5 + 0.14 * (index % 2))
        dx, dy = math.cos(turn) * out, math.sin(turn) * out
        _flash(
            effects,
            Effect(
                "ray",
                (at[0] + dx, at[1] + dy),
                0.4 if wins else 0.26,
                (size * 0.42, size * 0.3),
                tint=colour,
                travel=(dx * 0.7, dy * 0.7),
                angle=math.degrees(turn),
                thins=True,
            ),
        )
    _flash(effects, Effect("ring", at, 0.3, (size * 0.6, size * 1.5), WHITE))
    seconds, sizes = 0.36 if wins else 0.2, (size, size * 0.45)
    _flash(effects, Effect("impact", at, seconds, sizes, tint=GOLD, fades=False))
    throw_debris(effects, at, colour, 20 if wins else 11, size * 0.6, way)


def _flash(effects: Effects, effect: Effect) -> None:
    """Under the figures, so that it hides none."""
    effects.add(replace(effect, flashes=True, on_floor=True))
