"""Connecting to a server, and the screen for each refusal."""

from game.net.addresses import ServerAddress, parse_place
from game.net.client import Ending, JoinRequest
from game.session.online import OnlineSession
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
}


class Connecting(Notice):
    def __init__(self, search: Screen, place: ServerAddress, visitor: JoinRequest) -> None:
        """`search` is the screen that looks for servers afresh each time it is shown."""
        super().__init__(search.window, "Joining", f"Calling {place} ...")
        self._search, self._place, self._visitor = search, place, visitor
        self._input = InputBuffer()
        self._session = OnlineSession.joining(
            place, named(self.window, visitor), self._input.sample
        )
        self.window.keep(self._session)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._session.ready:
            MatchController(self.window, self._session, [self._input], screen_for, None)
        elif ending := self._session.ending:
            self.window.keep(None)
            self.window.show(self._refusal(ending))

    def _refusal(self, ending: Ending) -> Screen:
        window, search, place, visitor = self.window, self._search, self._place, self._visitor
        if ending == "password":
            return AskPassword(search, place, visitor)
        entries: list[Entry] = [
            ("Search again", lambda: window.show(search)),
            ("Join by address", lambda: window.show(AskAddress(search, visitor))),
        ]
        cause = self._session.cause()
        if ending == "full":
            cause = "Every seat is taken, but you can watch."
            watcher = visitor._replace(watching=True)
            entries = [
                ("Watch", lambda: window.show(Connecting(search, place, watcher))),
                entries[0],
            ]
        return Notice(window, _TITLES.get(ending, "Cannot join"), cause, entries)


class AskPassword(Question):
    label = "Password"

    def __init__(self, search: Screen, place: ServerAddress, visitor: JoinRequest) -> None:
        def join() -> None:
            self.window.show(Connecting(search, place, visitor._replace(password=self.answer)))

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
