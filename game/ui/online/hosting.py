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


def host_file(
    window: Window,
    mode: str | None,
    path: Path | None = None,
    port: ServerSocket | None = None,
    visitor: JoinRequest | None = None,
    seed: int | None = None,
) -> None:
    with_rules(window, mode, path, lambda rules: host_here(window, rules, port, visitor, seed))


def host_here(
    window: Window,
    rules: Rules,
    port: ServerSocket | None = None,
    visitor: JoinRequest | None = None,
    seed: int | None = None,
) -> None:
    try:
        port = port or ServerSocket()
    except NetworkError as error:
        window.show(
            Notice(
                window, "Cannot host", str(error), [("Try again", lambda: host_here(window, rules))]
            )
        )
        return
    buffer = InputBuffer()
    session = OnlineSession.hosting(
        rules, port, named(window, visitor or JoinRequest()), buffer.sample, seed
    )
    window.keep(session)
    window.show(_Opening(window, session, buffer))


def named(window: Window, visitor: JoinRequest) -> JoinRequest:
    """Under the remembered name, unless the command line gave one."""
    return visitor._replace(name=visitor.name or window.settings.name)


class _Opening(MenuScreen):
    """Shown for the tick or two that the host's own player takes to be seated."""

    title = "Opening the server"

    def __init__(self, window: Window, session: OnlineSession, buffer: InputBuffer) -> None:
        super().__init__(window)
        self._session, self._input = session, buffer

    def update(self, seconds: float) -> None:
        session = self._session
        if session.ready:
            MatchController(
                self.window, session, [self._input], screen_for, lambda: session.order(NewRound(0))
            )
