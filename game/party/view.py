"""A client's copy of what the host has told it about the party."""

from game.net.client import Client
from game.net.wire import is_plain
from game.party.messages import ChatLine, PartyState, Pings, Request, decode_news, encode

NO_PARTY = PartyState(0, "play", ())
"""Stands in until a host has said more."""


class PartyView:
    def __init__(self, client: Client) -> None:
        self.state = NO_PARTY
        self.pings: dict[int, int] = {}
        self._client = client

    def tell(self, request: Request) -> None:
        self._client.channel.send(encode(request))

    def read(self) -> list[ChatLine]:
        """Take in what has arrived. Returns the new lines of chat."""
        lines = []
        for data in self._client.channel.read():
            match decode_news(data):
                case PartyState() as state if is_plain(*_texts(state)):
                    self.state = state
                case ChatLine() as line if is_plain(line.name, line.text):
                    lines.append(line)
                case Pings(milliseconds=pings):
                    self.pings = pings
        return lines

    def matching(self) -> PartyState | None:
        """The state, if it goes with the client's series. They arrive separately."""
        series, state = self._client.series, self.state
        if series is None or state.epoch != self._client.epoch:
            return None
        return state if all((one.seat or 0) < len(series.seats) for one in state.members) else None


def _texts(state: PartyState) -> list[str]:
    texts = [*state.playlist, *(one.name + one.bot for one in state.members)]
    if state.cup:
        texts += [one.name for one in state.cup.standings]
        texts += [one.title + one.name + one.reason for one in state.cup.awards]
    return texts
