"""Opening a server from the window."""

from pathlib import Path

from game.net.addresses import NetworkError
from game.net.client import JoinRequest
from game.net.udp import ServerSocket
from game.session.online import OnlineSession
from game.session.session import Session
from game.sim.frame import NewRound
from game.sim.games import Rules
from game.ui.controls.input_buffer import InputBuffer
from game.ui.online.internet import InternetInvite
from game.ui.running.controller import MatchController
from game.ui.screens.dialog import Dialog
from game.ui.screens.interfaces import Window
from game.ui.screens.menu import MenuScreen
from game.ui.starting.local import with_rules
from game.ui.starting.routes import screen_for


def host_file(
    window: Window,
    mode: str | None,
    path: Path | None = None,
    port: ServerSocket | None = None,
    request: JoinRequest | None = None,
    seed: int | None = None,
    *,
    internet: bool = False,
) -> None:
    def host(rules: Rules) -> None:
        host_here(window, rules, port, request, seed, internet=internet)

    with_rules(window, mode, path, host)


def host_here(
    window: Window,
    rules: Rules,
    port: ServerSocket | None = None,
    request: JoinRequest | None = None,
    seed: int | None = None,
    *,
    internet: bool = False,
) -> None:
    window.screens.pop_to_root()
    try:
        port = port or ServerSocket()
    except NetworkError as error:
        again = "try_again", "Try again", lambda: host_here(window, rules, internet=internet)
        window.screens.push(Dialog(window, "cannot_host", "Cannot host", str(error), [again]))
        return
    buffer = InputBuffer()
    session = OnlineSession.hosting(
        rules, port, named(window, request or JoinRequest()), buffer.sample, seed
    )
    window.screens.push(_Opening(window, session, buffer, internet))


def named(window: Window, request: JoinRequest) -> JoinRequest:
    """The request with the name from the settings, unless it has a name."""
    return request._replace(name=request.name or window.settings.name)


class _Opening(MenuScreen):
    """Shown for the tick or two that the host's own player takes to be seated."""

    id, title = "opening_the_server", "Opening the server"

    def __init__(
        self, window: Window, session: OnlineSession, buffer: InputBuffer, internet: bool
    ) -> None:
        super().__init__(window)
        self._session, self._input, self._internet = session, buffer, internet

    @property
    def held_session(self) -> Session:
        return self._session

    def update(self, seconds: float) -> None:
        session = self._session
        session.advance(seconds)
        if session.ready:
            controller = MatchController(
                self.window, session, [self._input], screen_for, lambda: session.order(NewRound(0))
            )
            controller.start(replacing=self)
            if self._internet:
                self.window.screens.push(invite := InternetInvite(controller, session))
                invite.begin()
