"""A guest's end of a party: a lockstep client, and the party's messages over its channel."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.net.lockstep import Client, is_plain
from game.party import messages
from game.party.messages import Introduction, News, Request, decode_news, encode
from game.party.view import PartyView
from game.sim.frame import IDLE, Look, plain_name
from game.sim.series import TickObserver


class JoinRequest(NamedTuple):
    """What someone joins with: an `Introduction`, and a password that is proved but never sent."""

    name: str = ""
    password: str = ""
    watching: bool = False
    mode: str = ""
    """The game that is wanted, or empty for any."""
    device: bytes = b""
    person: int = 0
    visit: bytes = b""
    party: bytes = b""
    look: Look = Look()

    def introduction(self) -> Introduction:
        name, identity = plain_name(self.name), (self.device, self.person, self.visit)
        return Introduction(name, self.watching, self.mode, *identity, self.party, self.look)


class PartyGuest:
    """It has no I/O. Call `read` after the client has received."""

    def __init__(
        self,
        request: JoinRequest,
        now: float,
        keys: Callable[[], int] = lambda: IDLE,
        on_tick: TickObserver | None = None,
    ) -> None:
        self.view = PartyView()
        self._people = {0: request.introduction()}
        """By index. They are introduced again to a host that has forgotten this machine."""
        self.client = Client(encode((0, self._people[0])), now, keys, on_tick)
        self._token = self.client.token

    @property
    def is_in_step(self) -> bool:
        """Whether the party's state goes with the client's series. They arrive separately."""
        series, state = self.client.series, self.view.state
        if series is None or not state.members or state.epoch != self.client.epoch:
            return False
        return all((one.seat or 0) < len(series.seats) for one in state.members)

    def tell(self, request: Request, player: int = 0) -> None:
        match request:
            case Introduction():
                self._people[player] = request
            case messages.SetName(name=name) if player in self._people:
                self._people[player] = replace(self._people[player], name=name)
            case messages.SetLook(look=look) if player in self._people:
                self._people[player] = replace(self._people[player], look=look)
            case messages.LeaveParty():
                self._people.pop(player, None)
        self._renew_hello()
        self.client.channel.send(encode((player, request)))

    def read(self) -> None:
        """Take in the news that has arrived."""
        if self._token != self.client.token:
            self._token = self.client.token
            for person in sorted(self._people.items())[1:]:
                self.client.channel.send(encode(person))
        for news in map(decode_news, self.client.channel.read()):
            if news and is_plain(*_texts(news)):
                self.view.hear(news)
                if isinstance(news, messages.PlayerOut):
                    self._people.pop(news.player, None)
                    if not self._people:
                        self.client.end("crowded" if news.reason == "too_fast" else news.reason)
                self._renew_hello()

    def _renew_hello(self) -> None:
        for player, person in sorted(self._people.items())[:1]:
            # A restarted host must not change the game on screen, unless the last one could.
            mode = self.view.state.game if self.view.state.members else person.mode
            self.client.introduction = encode((player, replace(person, mode=mode)))


def _texts(news: News) -> list[str]:
    match news:
        case messages.PartyState(playlist=playlist, members=members, cup=cup):
            names = (
                [one.name for one in cup.standings] + [one.name for one in cup.awards]
                if cup
                else []
            )
            return [*playlist, *(one.name + one.bot for one in members), *names]
        case messages.ChatLine(name=name, text=text):
            return [name, text]
        case messages.Notice(names=named):
            return list(named)
    return []
