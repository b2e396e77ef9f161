"""Opening a server from the window."""

from pathlib import Path

from game.net.addresses import NetworkError
from game.net.client import JoinRequest
from game.net.udp import ServerSocket
from game.session.online import OnlineSession
from game.sim.frame import NewRound
from game.sim.games import Rules
from game.ui.controls.input_buffer import InputBuffer
from game.ui.interfaces import Window
from game.ui.match.controller import MatchController
from game.ui.match.routes import screen_for
from game.ui.match.starting import with_rules
from game.ui.menus.backdrop import MenuScreen
from game.ui.menus.notice import Notice
from game.ui.online.internet import InternetInvite


def host_file(
    window: Window,
    mode: str | None,
    path: Path | None = None,
    port: ServerSocket | None = None,
    visitor: JoinRequest | None = None,
    seed: int | None = None,
    *,
    internet: bool = False,
) -> None:
    def host(rules: Rules) -> None:
        host_here(window, rules, port, visitor, seed, internet=internet)

    with_rules(window, mode, path, host)


def host_here(
    window: Window,
    rules: Rules,
    port: ServerSocket | None = None,
    visitor: JoinRequest | None = None,
    seed: int | None = None,
    *,
    internet: bool = False,
) -> None:
    try:
        port = port or ServerSocket()
    except NetworkError as error:
        window.show(
            Notice(
                window,
                "Cannot host",
                str(error),
                [("Try again", lambda: host_here(window, rules, internet=internet))],
            )
        )
        return
    buffer = InputBuffer()
    session = OnlineSession.hosting(
        rules, port, named(window, visitor or JoinRequest()), buffer.sample, seed
    )
    window.keep(session)
    window.show(_Opening(window, session, buffer, internet))


def named(window: Window, visitor: JoinRequest) -> JoinRequest:
    """Under the remembered name, unless the command line gave one."""
    return visitor._replace(name=visitor.name or window.settings.name)


class _Opening(MenuScreen):
    """Shown for the tick or two that the host's own player takes to be seated."""

    title = "Opening the server"

    def __init__(
        self, window: Window, session: OnlineSession, buffer: InputBuffer, internet: bool
    ) -> None:
        super().__init__(window)
        self._session, self._input, self._internet = session, buffer, internet

    def update(self, seconds: float) -> None:
        session = self._session
        if session.ready:
            controller = MatchController(
                self.window, session, [self._input], screen_for, lambda: session.order(NewRound(0))
            )
            if self._internet:
                self.window.show(invite := InternetInvite(controller, session))
                invite.begin()
