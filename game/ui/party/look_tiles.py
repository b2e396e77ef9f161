"""What the chooser of looks is made of: its buttons, and the large figure."""

import math
from dataclasses import dataclass

from game.sim.frame import Look
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.looks.catalogue import Figure, figure_name
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, PLAYERS, RAISED, mixed
from game.ui.widgets import Button

_CHEER_SECONDS = 0.7
_STROLL = ("down", "down", "right", "up", "left")
_SECONDS_A_WAY = 1.1
_STEPS_A_SECOND = 5
_SPARKS = 10


@dataclass
class FigureTile(Button):
    figure: Figure
    colour: int
    is_worn: bool
    is_locked: bool

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        box, tint = self.box.inset(-3 * focused), PLAYERS[self.colour]
        fill = mixed(NIGHT, tint, 0.4) if self.is_worn else RAISED if self.is_locked else NIGHT
        canvas.panel(box, fill, edge=GOLD if focused else CREAM if self.is_worn else INK)
        picture, size = f"{figure_name(Look(figure=self.figure.id))}-down", box.h * 0.86
        if self.is_locked:
            canvas.image(
                picture, box.cx, box.cy - 11, size * 0.84, tint=tint, colour=(0, 0, 0), alpha=0.7
            )
            self._draw_price(canvas, Box.around(box.cx, box.bottom - 17, 62, 24))
        else:
            canvas.image(picture, box.cx, box.cy - 2, size, tint=tint)
        if self.is_worn:
            canvas.image("check", box.right - 15, box.y + 15, 26)

    def _draw_price(self, canvas: Canvas, chip: Box) -> None:
        canvas.panel(chip, INK, radius=9)
        canvas.image("raider-down" if self.figure.wave else "star", chip.x + 15, chip.cy - 1, 20)
        count = str(self.figure.wave or self.figure.stars)
        canvas.text(count, chip.x + 42, chip.cy - 1, 13, GOLD, align="centre", room=34)


@dataclass
class Swatch(Button):
    """Its label is the name of the other person who has the colour, if one does."""

    colour: int
    is_worn: bool

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        box, tint = self.box.inset(-3 * focused), PLAYERS[self.colour]
        edge = GOLD if focused else CREAM if self.is_worn else INK
        canvas.panel(box, edge, edge=edge, radius=14)
        canvas.panel(box.inset(2 * (edge != INK)), NIGHT if self.label else tint, radius=12)
        emblem = f"emblem-{self.colour + 1}"
        if self.label:
            canvas.image(emblem, box.cx, box.cy - 10, 20, tint=tint)
            canvas.text(self.label, box.cx, box.cy + 11, 10, MUTED, align="centre", room=box.w - 8)
        else:
            canvas.image(emblem, box.cx, box.cy - 1, 28, tint=CREAM)
        if self.is_worn:
            canvas.image("check", box.right - 7, box.y + 7, 24)


def draw_model(canvas: Canvas, box: Box, look: Look, time: float, *, is_locked: bool) -> None:
    """A large figure in a spotlight. It cheers as `time` starts, and then walks on the spot."""
    tint, floor, size = PLAYERS[look.colour or 0], box.bottom - 30, 216
    canvas.image("glow", box.cx, floor - 100, box.w, colour=tint, alpha=0.15 if is_locked else 0.6)
    for drop, width, colour in (
        (12, 228, INK),
        (0, 228, INK),
        (10, 218, mixed(tint, INK, 0.55)),
        (0, 218, tint),
    ):
        canvas.image(
            "disc",
            box.cx,
            floor + drop,
            width,
            colour=colour,
            stretch=(1, 0.26 - (228 - width) / 330),
        )
    canvas.image("disc", box.cx, floor, 130, colour=INK, alpha=0.3, stretch=(1, 0.22))
    name, y = figure_name(look), floor - size * 0.41
    if is_locked:
        canvas.image(f"{name}-down", box.cx, y, size, tint=tint, colour=(0, 0, 0))
        canvas.image("lock", box.cx, y + 20, 56)
    elif canvas.calm:
        canvas.image(f"{name}-down", box.cx, y, size, tint=tint)
    elif (share := time / _CHEER_SECONDS) < 1:
        _draw_sparks(canvas, box.cx, y, share)
        hop = 26 * math.sin(math.pi * min(1, share * 1.6))
        canvas.image(f"{name}-cheer", box.cx, y - hop, size, tint=tint)
    else:
        way = _STROLL[int(time / _SECONDS_A_WAY) % len(_STROLL)]
        pose = f"{way.replace('left', 'right')}.step-{int(time * _STEPS_A_SECOND) % 2 + 1}"
        bob = 5 * abs(math.sin(math.pi * time * _STEPS_A_SECOND))
        mirror = -1 if way == "left" else 1
        canvas.image(f"{name}-{pose}", box.cx, y - bob, size, tint=tint, stretch=(mirror, 1))


def draw_speech(canvas: Canvas, room: Box, words: str) -> None:
    """A bubble whose tail points down."""
    size = 21 if canvas.width_of(words, 21, Face.DISPLAY) <= room.w - 32 else 16
    width = min(room.w, canvas.width_of(words, size, Face.DISPLAY) + 36)
    canvas.panel(Box.around(room.cx, room.cy, width, room.h), CREAM, radius=18)
    for x, y, dot in ((room.cx + 44, room.bottom + 8, 16), (room.cx + 36, room.bottom + 22, 10)):
        canvas.image("disc", x, y, dot, colour=CREAM)
    canvas.text(
        words, room.cx, room.cy - 2, size, INK, face=Face.DISPLAY, align="centre", room=room.w - 16
    )


def _draw_sparks(canvas: Canvas, x: float, y: float, share: float) -> None:
    reach = 70 + 70 * math.sqrt(share)
    for index in range(_SPARKS):
        turn = math.tau * index / _SPARKS
        at = x + reach * math.cos(turn), y + reach * math.sin(turn)
        canvas.image("spark", *at, 32, colour=GOLD, alpha=1 - share**2, angle=share * 120)
