"""The base of the screens that say how a round ended."""

from typing import cast

from game.sim.match import Ending, Result
from game.ui.match.screen import MatchScreen
from game.ui.match.stage import player_name
from game.ui.theme import CREAM, DANGER, GOLD, LETTERING, Colour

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
