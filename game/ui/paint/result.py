"""Paint's End Game menu."""

from collections.abc import Sequence
from typing import cast

from game.sim.frame import Ready
from game.sim.paint.match import PaintMatch
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.result_art import ROW_HEIGHT, draw_champion, draw_table, draw_verdict
from game.ui.match.results import ResultScreen
from game.ui.match.stage import player_name
from game.ui.paint.score import draw_tug_of_war, figure_of
from game.ui.theme import GOLD, MUTED, PLAYERS
from game.ui.widgets import FOOTER_HEIGHT, Button, Hint
from game.ui.widgets.dialog import Entry, button_column, column_height, dialog_box, draw_dialog

_BUTTONS_FROM = 380


class EndGame(ResultScreen):
    title = "End Game"
    deaf_for = 0.8

    def draw_behind(self, canvas: Canvas) -> None:
        if not self.shows_panel:
            super().draw_behind(canvas)
            return
        stage = self.controller.stage
        box = Box(8, 8, self._box().x - 16, canvas.box.h - FOOTER_HEIGHT - 16)
        stage.draw_arena(canvas, stage.lens(canvas, box, None))

    def draw_panel(self, canvas: Canvas) -> None:
        box, stats = self._box(), self.session.stats
        match = cast(PaintMatch, self.session.series.match)
        self.celebrate(canvas, canvas.box)
        draw_dialog(canvas, box, "")
        draw_verdict(canvas, Box(box.x + 16, box.y + 12, box.w - 32, 52), *self.verdict())
        self._draw_winners(canvas, match, box.cx, box.y + 124)
        canvas.paragraph(
            self._why(match), Box(box.x + 20, box.y + 166, box.w - 40, 44), align="centre"
        )
        draw_tug_of_war(canvas, Box(box.x + 20, box.y + 238, box.w - 40, 22), match, crowned=False)
        canvas.text("cells painted", box.cx, box.y + 222, 13, MUTED, align="centre")
        table = Box(box.x + 20, box.y + 264, box.w - 40, 3 * ROW_HEIGHT)
        rows = [
            self.row(seat, stats[seat].shots, stats[seat].hits, stats[seat].kills, team.cells)
            for seat, team in enumerate(match.teams)
        ]
        draw_table(canvas, table, ("Abilities", "Hits", "Kills", "Cells"), rows)
        note = self._wishes() or self.note()
        canvas.text(note, box.cx, table.bottom + 16, 16, GOLD, align="centre", room=box.w - 24)

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        entries = self._entries() if self.shows_panel else []
        return button_column(box.x + 48, box.y + _BUTTONS_FROM, box.w - 96, entries)

    def hints(self) -> Sequence[Hint]:
        return [*super().hints()[:-1], Hint("Esc", "Main menu", self.back)]

    def back(self) -> None:
        self.controller.leave()

    def _entries(self) -> list[Entry]:
        leave = ("Main menu", self.controller.leave)
        if not self.session.seats:
            return [leave]
        if self.session.series.waiting:
            return [("Wait for a player", lambda: self._ask(change=True)), leave]
        return [
            ("Rematch", lambda: self._ask(change=False)),
            *self.next_level(),
            ("Change characters", lambda: self._ask(change=True)),
            leave,
        ]

    def _draw_winners(self, canvas: Canvas, match: PaintMatch, middle: float, y: float) -> None:
        """The winning team, or both in a draw."""
        winner = self.result.winner
        shown = [
            (seat, figure_of(match.rules, kind))
            for seat, team in enumerate(match.teams)
            for kind in team.picks
            if winner in (seat, None)
        ]
        for place, (seat, figure) in enumerate(shown):
            x = middle + (place - (len(shown) - 1) / 2) * 84
            if winner is None:
                canvas.image(f"{figure}-down", x, y, 72, tint=PLAYERS[seat])
            else:
                draw_champion(canvas, figure, seat, x, y, self.age + place / 4)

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
        box = dialog_box(self.canvas, 460, _BUTTONS_FROM + column_height(len(self._entries())) + 18)
        return box._replace(x=self.canvas.box.w - box.w - 20)
