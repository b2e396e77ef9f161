"""How a round ended: Arrows' result, and Paint's End Game menu."""

from collections.abc import Sequence
from typing import cast

from game.sim.arrows.match import ArrowsMatch
from game.sim.frame import Ready
from game.sim.match import Ending, Result
from game.sim.paint.match import PaintMatch
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.controller import MatchScreen
from game.ui.match.stage import clock_face, draw_badge, whole_seconds
from game.ui.paint.score import draw_tug_of_war, figure_of, player_name
from game.ui.theme import CREAM, DANGER, GOLD, LETTERING, MUTED, PLAYERS, Colour
from game.ui.widgets import FOOTER_HEIGHT, Button, Hint
from game.ui.widgets.dialog import button_column, dialog_box, dim, draw_dialog

_WHY: dict[Ending, tuple[str, str]] = {
    "last_standing": ("{winner} {is} the last one standing.", "Nobody is left standing."),
    "humans_dead": ("", "The robots have the field."),
    "kill_limit": ("{winner} reached the kill limit.", "The kill limit was reached in a tie."),
    "time_limit": (
        "Time is up, and {winner} {has} the most {score}.",
        "Time is up, and it is a tie.",
    ),
    "wipeout": ("{loser} lost both characters.", "Both teams fell at once, with equal paint."),
    "forfeit": ("The other player left.", ""),
}
"""For each ending, what to say with a winner and without."""


class ResultScreen(MatchScreen):
    @property
    def result(self) -> Result:
        return cast(Result, self.session.series.match.result)

    def took_part(self, seat: int) -> bool:
        """Whether whoever has this seat now is the one who played the round from it."""
        return True

    def own_seats(self) -> tuple[int, ...]:
        """Someone who came too late to play has neither won nor lost."""
        return tuple(filter(self.took_part, self.session.seats))

    def verdict(self) -> tuple[str, Colour]:
        winner, seats = self.result.winner, self.own_seats()
        if winner is None:
            return (
                ("Defeat", DANGER)
                if self.result.ending == "humans_dead" and seats
                else ("Draw", CREAM)
            )
        if len(seats) == 1:
            return ("Victory!", GOLD) if winner in seats else ("Defeat", DANGER)
        return f"{winner + 1}P wins!", LETTERING[winner]

    def why(self, score: str) -> str:
        winner, series = self.result.winner, self.session.series
        with_winner, without = _WHY[self.result.ending]
        if winner is None:
            return without
        seats = self.own_seats()
        mine = seats == (winner,)
        loser = "You" if len(seats) == 1 and not mine else player_name(series, int(not winner))
        if mine:
            name = "You" if with_winner.startswith("{winner}") else "you"
        else:
            name = player_name(series, winner) if self.took_part(winner) else f"{winner + 1}P"
        words = {"is": "are" if mine else "is", "has": "have" if mine else "has"}
        return with_winner.format(winner=name, loser=loser, score=score, **words)


class ArrowsResult(ResultScreen):
    title = "Result"
    deaf_for = 1.5

    def took_part(self, seat: int) -> bool:
        return cast(ArrowsMatch, self.session.series.match).fighters[seat] is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (
            self.window.current_view is self
            and not self.session.series.online
            and self._ticks_left() <= 0
        ):
            self.sitting.leave()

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
            Hint("Enter", "Play again", self.sitting.new_round),
            Hint("Esc", "Main menu", self.back),
        ]

    def press(self, signal: Signal) -> None:
        # A pad has no Enter, and its action button may still be being mashed.
        on_pad = signal.command == "action" and signal.pad is not None and self.listening
        if (
            (signal.command == "confirm" or on_pad)
            and self.sitting.new_round
            and not self.session.series.online
        ):
            self.sitting.new_round()
        else:
            super().press(signal)

    def back(self) -> None:
        if self.session.series.online:
            super().back()
        else:
            self.sitting.leave()

    def _ticks_left(self) -> int:
        series = self.session.series
        return (series.rules.result_ticks or 0) - series.since_result


class EndGame(ResultScreen):
    title = "End Game"
    deaf_for = 0.8

    def draw_behind(self, canvas: Canvas) -> None:
        stage = self.sitting.stage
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
            hop = 0 if winner is None else 10 * abs(self.sitting.stage.bob(5 + place))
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
        box, leave = self._box(), ("Main menu", self.sitting.leave)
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
        self.sitting.leave()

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
