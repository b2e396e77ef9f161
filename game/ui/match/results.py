"""The base of the screens that say how a round ended."""

from typing import cast

from game.sim.match import Ending, Result
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.last_moment import in_last_moment, moment_seconds
from game.ui.match.next_level import level_after, level_beaten
from game.ui.match.result_art import Row, draw_confetti
from game.ui.match.screen import Controller, MatchScreen
from game.ui.match.stage import player_name
from game.ui.theme import CREAM, DANGER, GOLD, LETTERING, PLAYERS, Colour
from game.ui.widgets.dialog import Entry

_DEAF_AFTER_THE_MOMENT = 0.3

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
    """It shows the deciding moment first, and then the game's panel."""

    def __init__(self, sitting: Controller) -> None:
        super().__init__(sitting)
        wait = moment_seconds(self.session.series) + _DEAF_AFTER_THE_MOMENT
        self.deaf_for = max(self.deaf_for, wait)

    @property
    def shows_panel(self) -> bool:
        return not in_last_moment(self.session.series)

    def draw(self, canvas: Canvas) -> None:
        if self.shows_panel:
            self.draw_panel(canvas)
        elif self.result.ending == "time_limit":
            canvas.heading("Time!", canvas.box.cx, canvas.box.cy, 96, GOLD)

    def draw_panel(self, canvas: Canvas) -> None:
        """Who won, and how each player did."""

    def celebrate(self, canvas: Canvas, box: Box) -> None:
        """Confetti, if someone at this machine has won."""
        if (winner := self.result.winner) is not None and winner in self.own_seats():
            draw_confetti(canvas, box, self.age, PLAYERS[winner])

    def name_of(self, seat: int) -> str:
        """The name of whoever played the round from this seat, though they may have left."""
        if name := self.session.stats.names.get(seat):
            return name
        return player_name(self.session.series, seat) if self.took_part(seat) else "Someone"

    def row(self, seat: int, *figures: int) -> Row:
        won, mine = seat == self.result.winner, seat in self.own_seats()
        return Row(seat, self.name_of(seat), figures, won, mine)

    def next_level(self) -> list[Entry]:
        """The button for stronger bots, if there is one to offer."""
        play = self.controller.play_level
        level = level_after(self.session.series.rules.mode, level_beaten(self.session))
        return [(f"Next level: {level}", lambda: play(level))] if play and level else []

    def note(self) -> str:
        """A line to go under the table, or empty."""
        if level := level_beaten(self.session):
            if level_after(self.session.series.rules.mode, level):
                return f"You beat the {level} level."
            return f"You beat {level}, the top level!"
        return "" if self.session.stats.complete else "Counted only while you were connected."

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
        return f"{self.name_of(winner)} wins!", LETTERING[winner]

    def why(self, score: str) -> str:
        winner = self.result.winner
        with_winner, without = _WHY[self.result.ending]
        if winner is None:
            return without
        seats = self.own_seats()
        mine = seats == (winner,)
        loser = "You" if len(seats) == 1 and not mine else self.name_of(int(not winner))
        if mine:
            name = "You" if with_winner.startswith("{winner}") else "you"
        else:
            name = self.name_of(winner)
        words = {"is": "are" if mine else "is", "has": "have" if mine else "has"}
        return with_winner.format(winner=name, loser=loser, score=score, **words)
