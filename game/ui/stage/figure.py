"""A figure as it is drawn: it glides to its cell in the match, and flinches and leans."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.sim.grid import DOWN, LEFT, NONE, OFFSETS, RIGHT, UP, Direction
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import RIM, RIM_SIZE
from game.ui.theme import DANGER, INK, WHITE, Colour, mixed

ANGLES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}
"""How to turn a picture that points right."""

_POSES = {UP: "up", DOWN: "down", LEFT: "right", RIGHT: "right"}
_SIZE = 1.16
_FEET_PART = 0.35
"""How far into a stride the standing pose gives way to a step."""
_NUDGE_SECONDS = 0.22
_ANTICIPATION_SECONDS = 0.06
"""How long that pose outlasts the key's sample: until the tick or the prediction shows."""
_FLINCH_SECONDS = 0.35
_FLASH_SHARE = 0.15
"""For how much of a flinch the figure is white."""
_POP_SECONDS = 0.25
_LEAN, _RECOIL, _KNOCK = 0.16, 0.26, 0.42
"""In cells."""


@dataclass(slots=True)
class AnimatedFigure:
    at: Point
    age: float = 0
    _stride: float = 0
    _nudge: float = 0
    _nudge_way: Direction = NONE
    _flinch: float = 0
    _anticipation: float = 0
    _anticipated: tuple[Direction, bool, bool] = (NONE, False, False)
    _nudge_reach: float = _LEAN

    def follow(self, goal: Point, speed: float, seconds: float, hops: float = 1) -> None:
        """Move towards a place, at `speed` cells a second or faster if it is far behind."""
        self.age += seconds
        self._nudge = max(0, self._nudge - seconds)
        self._flinch = max(0, self._flinch - seconds)
        self._anticipation = max(0, self._anticipation - seconds)
        dx, dy = goal[0] - self.at[0], goal[1] - self.at[1]
        gap = abs(dx) + abs(dy)
        share = min(1, speed * max(1, gap) * seconds / gap) if gap else 1
        # At rest it keeps count, so that the next step is with the other foot.
        self._stride = self._stride + gap * share * hops if gap else round(self._stride)
        self.at = (self.at[0] + dx * share, self.at[1] + dy * share) if share < 1 else goal

    def nudge(self, direction: Direction, *, recoil: bool = False) -> None:
        """Lean a little one way, or from it, and back."""
        if not self._nudge or recoil:
            # A recoil starts near its furthest, so that the first frame shows it.
            self._nudge = _NUDGE_SECONDS * (0.7 if recoil else 1)
            self._nudge_reach = _RECOIL if recoil else _LEAN
            self._nudge_way = (
                {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}[direction] if recoil else direction
            )

    def anticipate(self, facing: Direction, *, steps: bool, acts: bool) -> None:
        """Turn now, and lean into a step or crouch for an action that the next tick will start."""
        self._anticipation, self._anticipated = _ANTICIPATION_SECONDS, (facing, steps, acts)

    def flinch(self, knocked: Direction = NONE) -> None:
        self._flinch = _FLINCH_SECONDS
        if knocked != NONE:
            self._nudge, self._nudge_way = _NUDGE_SECONDS * 0.7, knocked
            self._nudge_reach = _KNOCK

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        figure: str,
        facing: Direction,
        tint: Colour,
        crouch: float = 0,
        *,
        scale: float = 1,
        largest: float = 0,
        rims: Sequence[Colour] = (),
    ) -> None:
        """`scale` enlarges it from the feet. `rims` are outlines around it, the outermost first.

        If the scale varies, `largest` is its limit, so that one texture serves for all.
        """
        size, (x, y) = camera.figure, camera.centre(self.at)
        canvas.image("shadow", x, y + size * 0.33, size * 0.95, colour=INK, alpha=0.45)
        y -= size * (scale - 1) * 0.33
        size *= scale
        if share := self._anticipation / _ANTICIPATION_SECONDS:
            facing, steps, acts = self._anticipated
            x += OFFSETS[facing][0] * size * 0.1 * share * steps
            y += OFFSETS[facing][1] * size * 0.1 * share * steps
            crouch = max(crouch, share * acts)
        lean = math.sin(self._nudge / _NUDGE_SECONDS * math.pi) * size * self._nudge_reach
        dx, dy = OFFSETS[self._nudge_way]
        swing = math.sin(self._stride * math.pi)
        grown = min(1, 0.3 + self.age / _POP_SECONDS)
        squash = 0.025 * math.sin(self.age * 4 + self.at[0]) - 0.16 * crouch
        step = f".step-{1 if swing > 0 else 2}" if abs(swing) > _FEET_PART else ""
        picture = f"{figure}-{_POSES[facing]}"
        x, y = x + dx * lean, y + dy * lean - size * (0.13 + 0.07 * abs(swing) + squash / 2)
        angle = 4 * swing + 50 * dx * lean / size
        width = camera.figure * (largest or scale) * _SIZE
        hurt = 0 if canvas.calm else self._flinch / _FLINCH_SECONDS

        def stamp(name: str, share: float, colour: Colour, tint: Colour | None = None) -> None:
            share *= grown * size * _SIZE / width
            stretch = (-share if facing == LEFT else share) * (1 - squash / 2), share * (1 + squash)
            canvas.image(name, x, y, width, tint=tint, colour=colour, angle=angle, stretch=stretch)

        for index, rim in enumerate(rims):
            stamp(picture + RIM, RIM_SIZE * (1 + 0.09 * (len(rims) - 1 - index)), rim)
        stamp(picture + step, 1, mixed(WHITE, DANGER, hurt * 0.7), tint)
        if hurt > 1 - _FLASH_SHARE:
            stamp(picture + RIM, 1.05, WHITE)
