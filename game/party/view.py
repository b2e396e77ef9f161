"""One machine's copy of what the party has told it."""

from collections import deque

from game.party.messages import ChatLine, News, Notice, PartyState, Pings, PlayerOut
from game.party.wording import notice_text
from game.sim.match import Event
from game.sim.series import Joined, RoundStarted, Series

NO_PARTY = PartyState(0, "play", ())
"""Stands in until a host has said more."""


class PartyView:
    """One thread may call `hear` while another empties the queues."""

    def __init__(self) -> None:
        self.state = NO_PARTY
        self.pings: dict[int, int] = {}
        self.lines: deque[ChatLine] = deque(maxlen=200)
        self.players_out: deque[PlayerOut] = deque(maxlen=200)

    def hear(self, news: News) -> None:
        match news:
            case PartyState():
                self.state = news
            case ChatLine():
                self.lines.append(news)
            case Notice():
                self.lines.append(ChatLine(0, "", None, notice_text(news)))
            case Pings():
                self.pings = news.milliseconds
            case PlayerOut():
                self.players_out.append(news)


def opening_events(before: Series, after: Series) -> list[Event]:
    """The events for a newly loaded series. Its round began in no frame, so it made none."""
    if after.waiting or after.rounds == before.rounds:
        return []
    events: list[Event] = []
    # Announce the newcomers to those who were waiting for players. A preview has nobody seated.
    if before.waiting and (waited := [seat.name for _, seat in before.players()]):
        for number, seat in after.players():
            if seat.name in waited:
                waited.remove(seat.name)
            else:
                events.append(Joined(number, seat.name))
    return [*events, RoundStarted()]
