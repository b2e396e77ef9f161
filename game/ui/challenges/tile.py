"""A challenge in the list: its map, name, stars and best time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.files.progress import Best
from game.files.rules.challenges import ChallengeFile
from game.files.rules.shipped_words import name_of
from game.session.session import FULL_SPEED
from game.sim.grid import Direction
from game.ui.challenges.order import most_people
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.goals.preview import Preview
from game.ui.goals.stars import draw_stars
from game.ui.goals.wording import in_tenths
from game.ui.language import _
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT, PLAYERS, RAISED
from game.ui.widgets import Button, draw_label


@dataclass
class Item:
    """A file, and how far the player has got with it."""

    file: ChallengeFile
    stars: int
    wins_to_open: int
    best: Best | None
    best_together: Best | None

    @property
    def name(self) -> str:
        return name_of(self.file.rules) if self.file.rules else self.file.path.name

    @cached_property
    def small(self) -> Preview | None:
        return Preview(self.file.rules) if self.file.rules else None

    @cached_property
    def large(self) -> Preview | None:
        return Preview(self.file.rules) if self.file.rules else None


@dataclass
class Tile(Button):
    item: Item
    is_selected: bool
    select: Callable[[], object]
    move: Callable[[Direction], bool]

    def push(self, x: float | None = None) -> None:
        """A click selects it, and a second one plays it."""
        if x is None or self.is_selected:
            self.callback()
        else:
            self.select()

    def nudge(self, direction: Direction) -> bool:
        return self.move(direction)

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        item, box = self.item, self.box
        fill = GOLD if focused else NIGHT if item.wins_to_open else RAISED
        canvas.panel(box, fill, edge=GOLD if self.is_selected and not focused else INK, radius=11)
        picture = Box(box.x + 6, box.y + 6, box.w - 12, box.h - 54)
        if item.small:
            item.small.draw(canvas, picture)
        else:
            canvas.fill(picture, INK)
            canvas.image("cross", picture.cx, picture.cy, 36)
        if item.wins_to_open:
            canvas.fill(picture, INK, 0.7)
            canvas.image("lock", picture.cx, picture.cy, 34)
        colour = INK if focused else MUTED if item.wins_to_open else CREAM
        name = Box(picture.x + 1, picture.bottom + 1, picture.w, 25)
        draw_label(canvas, self.label, name, 13, colour, align="left")
        y = box.bottom - 14
        if focused:
            canvas.panel(Box(box.x + 4, y - 10, box.w - 8, 21), RAISED, edge=RAISED, radius=7)
        if item.file.problem:
            # Translators: the challenge's file has a mistake in it.
            canvas.text(_("Needs mending"), picture.x + 1, y, 11, CREAM)
            return
        draw_stars(canvas, picture.x, y, 17, item.stars)
        if most_people(item.file) > 1:
            for seat in range(2):
                x = picture.x + 61 + 9 * seat
                canvas.image("hero-down", x, y, 17, tint=PLAYERS[seat])
        best = item.best or item.best_together
        # Translators: the player made this challenge.
        note = in_tenths(best.seconds) if best else _("Yours") * item.file.is_own
        if best and best.speed < FULL_SPEED:
            # Translators: in place of a best time, if the game was slowed. Keep it very short.
            note = _("Slow")
        canvas.text(note, picture.right - 1, y, 11, CREAM, align="right")
