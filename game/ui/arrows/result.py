"""How a round of Arrows ended."""

from collections.abc import Sequence
from typing import cast

from game.sim.arrows.match import ArrowsMatch
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.results import ResultScreen
from game.ui.match.stage import clock_face, draw_badge, player_name, whole_seconds
from game.ui.theme import CREAM, GOLD, MUTED
from game.ui.widgets import Hint
from game.ui.widgets.dialog import dialog_box, dim, draw_dialog


class ArrowsResult(ResultScreen):
    title = "Result"
    deaf_for = 1.5

    def took_part(self, seat: int) -> bool:
        return cast(ArrowsMatch, self.session.series.match).fighters[seat] is not None

    def update(self, seconds: float) -> None:
        if (
            self.window.current_view is self
            and not self.session.series.online
            and self._ticks_left() <= 0
        ):
            self.controller.leave()

    def draw(self, canvas: Canvas) -> None:
        series = self.session.series
        match = cast(ArrowsMatch, series.match)
        ranking = sorted(
            ((seat, fighter) for seat, fighter in enumerate(match.fighters) if fighter),
            key=lambda entry: (entry[0] != self.result.winner, -entry[1].kills),
        )
        box = dialog_box(canvas, 480, 216 + 28 * len(ranking))
        dim(canvas, min(0.55, self.age * 2))
        draw_dialog(canvas, box, *self.verdict())
        canvas.text(self.why("kills"), box.cx, box.y + 80, align="centre", room=box.w - 30)
        canvas.image("clock", box.cx - 84, box.y + 112, 26)
        canvas.text(
            f"Game lasted {clock_face(self.result.ticks // TICKS_PER_SECOND)}",
            box.cx - 64,
            box.y + 113,
        )
        for row, (seat, fighter) in enumerate(ranking):
            y = box.y + 152 + row * 28
            draw_badge(canvas, seat, box.x + 60, y)
            colour = GOLD if seat in self.session.seats else CREAM
            canvas.text(player_name(series, seat), box.x + 108, y, 16, colour, room=220)
            canvas.image("skull", box.right - 132, y, 20)
            kills = f"{fighter.kills} kill{'s' * (fighter.kills != 1)}"
            canvas.text(kills, box.right - 116, y, 16, colour)
            if seat == self.result.winner:
                canvas.image("crown", box.x + 40, y - 1, 24)
        left, whole = self._ticks_left(), series.rules.result_ticks or 1
        then = "Next round" if series.online else "Main menu"
        canvas.text(
            f"{then} in {whole_seconds(left)}", box.cx, box.bottom - 50, 16, MUTED, align="centre"
        )
        canvas.bar(
            Box(box.x + 60, box.bottom - 34, box.w - 120, 10),
            (left - self.session.fraction) / whole,
            GOLD,
        )

    def hints(self) -> Sequence[Hint]:
        if self.session.series.online:
            return [Hint("Esc", "Pause", self.back)]
        return [
            Hint("Enter", "Play again", self.controller.new_round),
            Hint("Esc", "Main menu", self.back),
        ]

    def press(self, signal: Signal) -> None:
        # A pad has no Enter, and its action button may still be being mashed.
        on_pad = signal.command == "action" and signal.pad is not None and self.listening
        if (
            (signal.command == "confirm" or on_pad)
            and self.controller.new_round
            and not self.session.series.online
        ):
            self.controller.new_round()
        else:
            super().press(signal)

    def back(self) -> None:
        if self.session.series.online:
            super().back()
        else:
            self.controller.leave()

    def _ticks_left(self) -> int:
        series = self.session.series
        return (series.rules.result_ticks or 0) - series.since_result
