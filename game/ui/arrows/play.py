"""The screen on which Arrows is played."""

from collections.abc import Sequence
from typing import cast

from game.files.settings import PlayCommand
from game.session.session import Session
from game.sim.arrows.events import CountedDown, Shot, Stepped
from game.sim.match import Event
from game.text import context_message
from game.ui.arrows.drawing.stage import ArrowsStage
from game.ui.draw.box import Box, overlap
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.match.coach import Tip
from game.ui.match.play import PlayScreen
from game.ui.theme import CREAM, GOLD, INK, LETTERING, TEAM_NAMES, Colour
from game.ui.widgets import Hint
from game.ui.widgets.clock import whole_seconds

_GO_SECONDS = 0.5
_SIZE = 230, 150
_PLACES = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
"""From the middle of the screen, in order of preference."""


def key_meanings(session: Session) -> tuple[str, dict[PlayCommand, str]]:
    alone = len(session.seats) == 1
    return _("Move"), {
        "action": _("Shoot"),
        "second": _("Hold to turn on the spot") if alone else _("Aim"),
    }


class ArrowsScreen(PlayScreen):
    id, title = "arrows", context_message("game", "Arrows")
    tips = (
        Tip(
            lambda keys: _(
                "{keys} to move. Rocks stop shots, so use them for cover.", keys=keys.move
            ),
            Stepped,
        ),
        Tip(lambda keys: _("{key} shoots the way you are facing.", key=keys.action), Shot),
        Tip(lambda keys: _("Hold {key} to turn without taking a step.", key=keys.second)),
        Tip(lambda keys: _("A heart with wings is an extra life.")),
    )
    _go_until = 0.0
    _count_box: Box | None = None

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event == CountedDown(0):
            self._go_until = self.age + _GO_SECONDS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        stage = cast(ArrowsStage, self.controller.stage)
        stage.draw_notices(canvas)
        if left := stage.match.countdown:
            self._count_box = count_box(canvas.box, stage.figure_boxes(self.session.seats))
            team = stage.own_team()
            caption = _("You are in team {colour}", colour=TEAM_NAMES[team - 1]) if team else ""
            colour = LETTERING[team - 1] if team else CREAM
            draw_count(canvas, self._count_box, str(whole_seconds(left)), colour, caption)
        elif self._count_box and self.age < self._go_until:
            draw_count(canvas, self._count_box, _("Go!"), GOLD)

    def hints(self) -> Sequence[Hint]:
        return self.key_hints(*key_meanings(self.session))


def count_box(screen: Box, figures: Sequence[Box]) -> Box:
    """The place that has the fewest of these figures in or beside it."""
    boxes = [
        Box.around(screen.cx + dx * screen.w * 0.3, screen.cy + dy * screen.h * 0.24, *_SIZE)
        for dx, dy in _PLACES
    ]
    return min(boxes, key=lambda box: sum(overlap(box, one.inset(-one.w)) for one in figures))


def draw_count(canvas: Canvas, box: Box, call: str, colour: Colour, caption: str = "") -> None:
    canvas.image("glow", box.cx, box.cy, 300, colour=INK, stretch=(len(call) ** 0.4, 1))
    canvas.heading(call, box.cx, box.cy - 14, 96, colour)
    if caption:
        width = canvas.width_of(caption) + 24
        canvas.panel(Box.around(box.cx, box.bottom - 16, width, 28), INK, radius=10)
        canvas.text(caption, box.cx, box.bottom - 17, 16, colour, align="centre")
