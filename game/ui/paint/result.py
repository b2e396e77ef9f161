"""Paint's End Game menu."""

from collections.abc import Sequence
from typing import cast

from game.sim.frame import Ready
from game.sim.paint.match import PaintMatch
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.results import ResultScreen
from game.ui.match.stage import player_name
from game.ui.paint.score import draw_tug_of_war, figure_of
from game.ui.theme import MUTED, PLAYERS
from game.ui.widgets import FOOTER_HEIGHT, Button, Hint
from game.ui.widgets.dialog import button_column, dialog_box, draw_dialog


class EndGame(ResultScreen):
    title = "End Game"
    deaf_for = 0.8

    def draw_behind(self, canvas: Canvas) -> None:
        stage = self.controller.stage
        box = Box(8, 8, self._box().x - 16, canvas.box.h - FOOTER_HEIGHT - 16)
        stage.draw_arena(canvas, stage.lens(canvas, box, None))

    def draw(self, canvas: Canvas) -> None:
        box, series = self._box(), self.session.series
        match = cast(PaintMatch, series.match)
        draw_dialog(canvas, box, *self.verdict())
        winner = self.result.winner
        shown = [
            (seat, kind)
            for seat, team in enumerate(match.teams)
            for kind in team.picks
            if winner in (seat, None)
        ]
        for place, (seat, kind) in enumerate(shown):
            x = box.cx + (place - (len(shown) - 1) / 2) * 72
            hop = 0 if winner is None else 10 * abs(self.controller.stage.bob(5 + place))
            canvas.image(
                f"{figure_of(match.rules, kind)}-down", x, box.y + 122 - hop, 88, tint=PLAYERS[seat]
            )
        canvas.paragraph(
            self._why(match), Box(box.x + 20, box.y + 174, box.w - 40, 44), align="centre"
        )
        draw_tug_of_war(canvas, Box(box.x + 28, box.y + 262, box.w - 56, 22), match)
        canvas.text("cells painted", box.cx, box.y + 244, 13, MUTED, align="centre")
        canvas.text(
            self._wishes(), box.cx, box.bottom - 22, 13, MUTED, align="centre", room=box.w - 24
        )

    def buttons(self) -> Sequence[Button]:
        box, leave = self._box(), ("Main menu", self.controller.leave)
        again = [
            ("Rematch", lambda: self._ask(change=False)),
            ("Change characters", lambda: self._ask(change=True)),
        ]
        if self.session.series.waiting:
            again = [("Wait for a player", lambda: self._ask(change=True))]
        return button_column(
            box.x + 28, box.y + 304, box.w - 56, [*again, leave] if self.session.seats else [leave]
        )

    def hints(self) -> Sequence[Hint]:
        return [*super().hints()[:-1], Hint("Esc", "Main menu", self.back)]

    def back(self) -> None:
        self.controller.leave()

    def _ask(self, *, change: bool) -> None:
        for seat in self.session.seats:
            self.session.order(Ready(seat, change))

    def _why(self, match: PaintMatch) -> str:
        if (
            self.result.ending == "wipeout"
            and self.result.winner is not None
            and not match.teams[self.result.winner].living()
        ):
            return "Both teams fell, so the paint decides."
        return self.why("paint")

    def _wishes(self) -> str:
        series = self.session.series
        if series.waiting:
            return "" if self.result.ending == "forfeit" else "The other player has left."
        for number, seat in series.seated():
            if seat.wants and number in self.session.seats:
                return f"Waiting for {player_name(series, 1 - number)}."
            if seat.wants:
                return f"{seat.name} wants another match."
        return ""

    def _box(self) -> Box:
        box = dialog_box(self.canvas, 340, 486)
        return box._replace(x=self.canvas.box.w - box.w - 20)
