"""Connecting to a server, and the screen for each refusal."""

from typing import NamedTuple

from game.net.addresses import ServerAddress, parse_place
from game.net.client import Ending, JoinRequest
from game.session.online import OnlineSession
from game.ui.controls.devices import Device
from game.ui.controls.input_buffer import InputBuffer
from game.ui.match.controller import MatchController
from game.ui.match.routes import screen_for
from game.ui.menus.notice import Notice, Question
from game.ui.online.hosting import named
from game.ui.screen import Screen
from game.ui.widgets.dialog import Entry

_TITLES: dict[Ending, str] = {
    "no_answer": "No server",
    "full": "The game is full",
    "crowded": "The game is full",
    "protocol": "Another version",
    "rules": "Another version",
    "bad_snapshot": "Another version",
    "other_game": "Another game is running",
    "removed": "You were removed",
}


class Company(NamedTuple):
    """The rest of this machine's players, who come back with the first."""

    names: tuple[str, ...] = ()
    devices: tuple[Device, ...] = ()
    """What each plays with, the first included."""


def rejoin(controller: MatchController, search: Screen) -> None:
    """Call the server that a session has lost, for all who played at this machine."""
    session, window = controller.session, controller.window
    if not isinstance(session, OnlineSession) or session.place is None:
        return
    members = [session.party.member(player.number) for player in session.players]
    first, *others = (member.name if member else "" for member in members)
    visitor = session.visitor._replace(name=first, mode="")
    company = Company(tuple(others), window.keymap.devices)
    window.show(Connecting(search, session.place, visitor, company))


class Connecting(Notice):
    def __init__(
        self,
        search: Screen,
        place: ServerAddress,
        visitor: JoinRequest,
        company: Company | None = None,
    ) -> None:
        """`search` is the screen that looks for servers afresh each time it is shown."""
        super().__init__(search.window, "Joining", f"Calling {place} ...")
        self._search, self._place, self._visitor = search, place, visitor
        self._company = company
        self._inputs = [InputBuffer()]
        self._session = OnlineSession.joining(
            place, named(self.window, visitor), self._inputs[0].sample
        )
        for name in company.names if company else ():
            self._inputs.append(buffer := InputBuffer())
            self._session.add_player(name, buffer.sample)
        self.window.keep(self._session)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._session.ready:
            self.window.keymap.devices = self._company.devices if self._company else ()
            MatchController(self.window, self._session, self._inputs, screen_for, None)
        elif ending := self._session.ending:
            self.window.keep(None)
            self.window.show(self._refusal(ending))

    def _refusal(self, ending: Ending) -> Screen:
        window, search, place, visitor = self.window, self._search, self._place, self._visitor
        if ending == "password":
            return AskPassword(search, place, visitor, self._company)

        def call(again: JoinRequest) -> None:
            window.show(Connecting(search, place, again, self._company))

        entries: list[Entry] = [
            ("Search again", lambda: window.show(search)),
            ("Join by address", lambda: window.show(AskAddress(search, visitor))),
        ]
        cause = self._session.cause()
        if ending == "full":
            cause = "Every seat is taken, but you can watch."
            entries = [("Watch", lambda: call(visitor._replace(watching=True))), entries[0]]
        elif ending == "other_game":
            entries = [("Join it", lambda: call(visitor._replace(mode=""))), entries[0]]
        elif self._company and ending != "removed":
            entries = [("Try again", lambda: call(visitor)), entries[0]]
        return Notice(window, _TITLES.get(ending, "Cannot join"), cause, entries)


class AskPassword(Question):
    label = "Password"

    def __init__(
        self,
        search: Screen,
        place: ServerAddress,
        visitor: JoinRequest,
        company: Company | None = None,
    ) -> None:
        def join() -> None:
            knowing = visitor._replace(password=self.answer)
            self.window.show(Connecting(search, place, knowing, company))

        title = "Wrong password" if visitor.password else "Password needed"
        super().__init__(
            search.window,
            title,
            f"Ask the host at {place} for the game's password.",
            [("Join", join)],
        )


class AskAddress(Question):
    label = "Address"
    placeholder = "192.168.1.20 or example.org:47820"

    def __init__(self, search: Screen, visitor: JoinRequest) -> None:
        text = "Type the address that the host's screen shows."
        super().__init__(search.window, "Join by address", text, [("Join", self._join)])
        self._search, self._visitor = search, visitor
        self.answer = self.window.settings.last_address

    def _join(self) -> None:
        try:
            place = parse_place(self.answer)
        except ValueError as error:
            self.text = str(error)
            return
        self.window.remember(last_address=self.answer.strip())
        # Whoever types an address means that server, whichever game it has.
        self.window.show(Connecting(self._search, place, self._visitor._replace(mode="")))
