"""Sparks, puffs and the like: pictures that move and fade by themselves. Lengths are cells."""

import math
import random
from collections import deque
from dataclasses import dataclass

from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.theme import WHITE, Colour

_MOST = 200
_TRAIL_WIDTH = 0.5
_SHAKE_SECONDS = 0.25
_BETWEEN_HOLDS = 0.4
"""For this long after a held frame, only a longer hold can start."""


@dataclass(slots=True)
class Effect:
    picture: str
    at: Point
    seconds: float
    sizes: tuple[float, float] = (1, 1)
    """At its start and at its end."""
    colour: Colour = WHITE
    tint: Colour | None = None
    travel: Point = (0, 0)
    arc: float = 0
    """How high it is thrown on the way."""
    angle: float = 0
    spin: float = 0
    stretch: tuple[float, float] = (1, 1)
    fades: bool = True
    on_floor: bool = False
    """Whether figures stand over it."""
    age: float = 0
    """Below 0 while it waits to start."""
    thins: bool = False
    """Whether it narrows to nothing, in place of fading."""
    flashes: bool = False
    """Whether reduced motion leaves it out."""


class Effects:
    def __init__(self) -> None:
        self._effects: deque[Effect] = deque(maxlen=_MOST)
        self._shake = 0.0
        self._held = 0.0
        """The seconds left of a held frame. Below 0, the time since one ended."""
        self._last_hold = 0.0
        self._is_calm = False

    def add(self, effect: Effect) -> None:
        self._effects.append(effect)

    def burst(
        self, picture: str, at: Point, colour: Colour, count: int = 6, reach: float = 0.8
    ) -> None:
        """Bits that fly apart."""
        turn = random.random()
        for index in range(count):
            angle, far = (index + turn) / count * math.tau, reach * random.uniform(0.6, 1)
            travel = math.cos(angle) * far, math.sin(angle) * far
            self.add(Effect(picture, at, 0.45, (0.42, 0.12), colour, travel=travel, spin=120))

    def ring(self, at: Point, colour: Colour) -> None:
        self.add(Effect("ring", at, 0.45, (0.4, 1.9), colour))

    def trails(self) -> list[Box]:
        """What the streaks of arrows cover."""
        boxes = []
        for effect in self._effects:
            if effect.picture == "streak":
                sides = effect.stretch[0], _TRAIL_WIDTH
                w, h = sides[::-1] if effect.angle % 180 else sides
                boxes.append(Box.around(effect.at[0] + 0.5, effect.at[1] + 0.5, w, h))
        return boxes

    def hold(self, seconds: float) -> None:
        """Keep figures and effects still for a moment. The match goes on, and they catch up."""
        if not self._is_calm and (seconds > self._last_hold or self._held < -_BETWEEN_HOLDS):
            self._held = self._last_hold = seconds

    def unheld(self, seconds: float) -> float:
        """Let real time pass. Returns how much of it passes for the picture."""
        held, self._held = max(0, self._held), self._held - seconds
        return max(0, seconds - held)

    def shake(self) -> None:
        self._shake = _SHAKE_SECONDS

    def shaken(self, camera: Camera) -> Camera:
        if not self._shake:
            return camera
        reach = 5 * self._shake / _SHAKE_SECONDS
        return camera._replace(
            x=camera.x + reach * math.sin(self._shake * 90),
            y=camera.y + reach * math.cos(self._shake * 70),
        )

    def update(self, seconds: float) -> None:
        self._shake = max(0, self._shake - seconds)
        for _ in range(len(self._effects)):
            effect = self._effects.popleft()
            effect.age += seconds
            if effect.age < effect.seconds:
                self._effects.append(effect)

    def draw(self, canvas: Canvas, camera: Camera, *, on_floor: bool = False) -> None:
        self._is_calm = canvas.calm
        for effect in self._effects:
            if effect.on_floor != on_floor or effect.age < 0 or (effect.flashes and canvas.calm):
                continue
            done = effect.age / effect.seconds
            eased = done * (2 - done) if effect.fades else done
            (x, y), (dx, dy), (first, last) = effect.at, effect.travel, effect.sizes
            # Stretched from its largest size, so that one texture serves all its life.
            largest = max(first, last)
            share = (first + (last - first) * eased) / largest
            thickness = share * (1 - done * done if effect.thins else 1)
            canvas.image(
                effect.picture,
                *camera.centre(
                    (x + dx * eased, y + dy * eased - effect.arc * 4 * done * (1 - done))
                ),
                largest * camera.figure,
                tint=effect.tint,
                colour=effect.colour,
                alpha=1 - done * done if effect.fades and not effect.thins else 1,
                angle=effect.angle + effect.spin * done,
                stretch=(effect.stretch[0] * share, effect.stretch[1] * thickness),
            )


def loose_arrow(effects: Effects, start: Point, end: Point, angle: float, colour: Colour) -> None:
    """An arrow that crosses from one place to another, and the streak that it leaves."""
    travel = end[0] - start[0], end[1] - start[1]
    middle = start[0] + travel[0] / 2, start[1] + travel[1] / 2
    length = abs(travel[0] + travel[1])
    stretch = length, 1.15
    effects.add(
        Effect("streak", middle, 0.3, tint=colour, angle=angle, stretch=stretch, thins=True)
    )
    effects.add(Effect("arrow", end, 0.2, (1.1, 1.1), angle=angle))
    effects.add(Effect("impact", end, 0.16, (1, 0.4), tint=colour, fades=False, flashes=True))
