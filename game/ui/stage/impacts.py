"""What a hit, a kill and the winning kill look like, in any game."""

import math
import random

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
        size, tint = random.uniform(0.24, 0.42), colour if index % 3 else CREAM
        effects.add(
            Effect("shard", at, 0.6, (size, 0.14), tint=tint, travel=travel, arc=0.3, spin=500)
        )


def show_hit(effects: Effects, at: Point, colour: Colour, way: Point = (0, 0)) -> None:
    """`colour` is the victim's, and `way` that of the blow."""
    effects.add(Effect("impact", at, 0.2, (2.1, 1.2), tint=GOLD, on_floor=True, fades=False))
    throw_debris(effects, at, colour, 6, 1.1, way)


def show_kill(
    effects: Effects, at: Point, colour: Colour, way: Point = (0, 0), *, wins: bool = False
) -> None:
    size, rays = (4.6, 14) if wins else (3.1, 8)
    for index in range(rays):
        turn, out = (index + 0.5) / rays * math.tau, size * (0.5 + 0.14 * (index % 2))
        dx, dy = math.cos(turn) * out, math.sin(turn) * out
        effects.add(
            Effect(
                "streak",
                (at[0] + dx, at[1] + dy),
                0.4 if wins else 0.26,
                tint=GOLD if wins else colour,
                travel=(dx * 0.7, dy * 0.7),
                angle=math.degrees(turn),
                stretch=(size * 0.36, 0.55),
                thins=True,
                on_floor=True,
            )
        )
    effects.add(Effect("ring", at, 0.4, (size * 0.6, size * 1.5), WHITE, on_floor=True))
    seconds, sizes = 0.36 if wins else 0.2, (size, size * 0.45)
    effects.add(Effect("impact", at, seconds, sizes, tint=colour, fades=False, on_floor=True))
    throw_debris(effects, at, colour, 20 if wins else 11, size * 0.6, way)
