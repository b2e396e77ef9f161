"""What the chooser of looks is made of: its buttons, and the large figure."""

import math
from dataclasses import dataclass

from game.sim.frame import Look
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.draw.pictures import RIM, RIM_SIZE
from game.ui.looks.catalogue import Figure, figure_name
from game.ui.theme import CREAM, FAINT, GOLD, INK, MUTED, NIGHT, PLAYERS, RAISED, Colour, mixed
from game.ui.widgets import Button

_CHEER_SECONDS = 0.7
_MODEL_SIZE = 256
_SPARKS = 10


@dataclass
class FigureTile(Button):
    figure: Figure
    colour: int
    is_worn: bool
    is_locked: bool

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        box, tint = self.box, PLAYERS[self.colour]
        fill = CREAM if self.is_worn else NIGHT if self.is_locked else RAISED
        draw_tile(canvas, box, fill, focused=focused)
        picture, size = (
            f"{figure_name(Look(figure=self.figure.id))}-down",
            box.h * (0.94 if focused else 0.84),
        )
        if self.is_locked:
            _draw_silhouette(canvas, picture, box.cx, box.cy - 9, size * 0.8)
            self._draw_price(canvas, Box.around(box.cx, box.bottom - 17, 62, 24))
        else:
            canvas.image(picture, box.cx, box.cy - 2, size, tint=tint)
        if self.is_worn:
            _draw_check(canvas, box.right - 9, box.y + 9)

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
        box, tint = self.box, PLAYERS[self.colour]
        draw_tile(canvas, box, NIGHT if self.label else tint, focused=focused)
        emblem = f"emblem-{self.colour + 1}"
        if self.label:
            canvas.image(emblem, box.cx, box.cy - 10, 20, tint=tint)
            canvas.text(self.label, box.cx, box.cy + 11, 10, MUTED, align="centre", room=box.w - 8)
        else:
            canvas.image(emblem, box.cx, box.cy - 1, 28, tint=CREAM)
        if self.is_worn:
            _draw_check(canvas, box.right - 5, box.y + 5)


def draw_tile(canvas: Canvas, box: Box, fill: Colour, *, focused: bool) -> None:
    if focused:
        canvas.panel(box.inset(-5), GOLD, edge=GOLD, radius=18)
    canvas.panel(box, fill)


def draw_model(canvas: Canvas, box: Box, look: Look, time: float, *, is_locked: bool) -> None:
    """A large figure on a stand. It cheers as `time` starts, and then sways."""
    tint, floor = FAINT if is_locked else PLAYERS[look.colour or 0], box.bottom - 30
    y, time = floor - _MODEL_SIZE * 0.41, _CHEER_SECONDS if canvas.calm else time
    canvas.image("glow", box.cx, y, box.w, colour=tint, alpha=0.8, stretch=(1, 1.15))
    for drop, colour in ((14, mixed(tint, INK, 0.5)), (0, mixed(tint, CREAM, 0.45))):
        canvas.image("disc", box.cx, floor + drop, 268, colour=INK, stretch=(1, 0.26))
        canvas.image("disc", box.cx, floor + drop, 256, colour=colour, stretch=(1, 0.23))
    canvas.image("disc", box.cx, floor, 150, colour=INK, alpha=0.3, stretch=(1, 0.2))
    name = figure_name(look)
    if is_locked:
        _draw_silhouette(canvas, f"{name}-down", box.cx, y, _MODEL_SIZE)
        canvas.image("lock", box.cx, y + 20, 64)
    elif (share := time / _CHEER_SECONDS) < 1:
        _draw_sparks(canvas, box.cx, y, share)
        hop = 22 * math.sin(math.pi * min(1, share * 1.6))
        canvas.image(f"{name}-cheer", box.cx, y - hop, _MODEL_SIZE, tint=tint)
    else:
        sway = math.sin((time - _CHEER_SECONDS) * 3)
        squash = 0.03 * sway**2
        x, y, stretch = box.cx + 5 * sway, y + squash * 100, (1 + squash, 1 - squash)
        canvas.image(f"{name}-down", x, y, _MODEL_SIZE, tint=tint, angle=3 * sway, stretch=stretch)


def draw_speech(canvas: Canvas, room: Box, words: str, fill: Colour) -> None:
    """A bubble whose tail points down."""
    width = min(room.w, canvas.width_of(words, 21, Face.DISPLAY) + 56)
    canvas.panel(Box.around(room.cx, room.cy, width, room.h), fill, radius=18)
    canvas.image("disc", room.cx + 26, room.bottom, 30, colour=fill, angle=30, stretch=(0.5, 1))
    canvas.text(
        words, room.cx, room.cy - 3, 21, INK, face=Face.DISPLAY, align="centre", room=room.w - 24
    )


def _draw_silhouette(canvas: Canvas, picture: str, x: float, y: float, size: float) -> None:
    canvas.image(picture + RIM, x, y, size * RIM_SIZE, colour=RAISED)
    canvas.image(picture, x, y, size, colour=(0, 0, 0))


def _draw_check(canvas: Canvas, x: float, y: float) -> None:
    canvas.image("disc", x, y, 28, colour=CREAM)
    canvas.image("disc", x, y, 23, colour=INK)
    canvas.image("check", x, y, 19)


def _draw_sparks(canvas: Canvas, x: float, y: float, share: float) -> None:
    reach = 100 + 45 * math.sqrt(share)
    for index in range(_SPARKS):
        turn = math.tau * index / _SPARKS
        at = x + reach * math.cos(turn), y + reach * math.sin(turn)
        canvas.image("spark", *at, 32, colour=GOLD, alpha=1 - share**2, angle=share * 120)
