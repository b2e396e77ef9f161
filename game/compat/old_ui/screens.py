"""Screens that took the one to go back to, and the functions that opened the menus."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.compat.old_ui.window import SessionHolder
from game.net.addresses import ServerAddress
from game.net.reach.codes import Invite
from game.party.guest import JoinRequest
from game.session.playback import Playback
from game.session.session import Session
from game.ui.controls.input_buffer import InputBuffer
from game.ui.destinations import Join, Menu, Play
from game.ui.match.screen import MatchScreen
from game.ui.menus import settings as settings_menu
from game.ui.replays import replay_viewer
from game.ui.running import controller
from game.ui.screens.interfaces import Window
from game.ui.screens.screen import Screen
from game.ui.starting import joining
from game.ui.starting.finding import FindServer
from game.ui.widgets import Callback


class MatchController(controller.MatchController):
    """Making one shows its match, in place of any other."""

    def __init__(
        self,
        window: Window,
        session: Session,
        hands: Sequence[InputBuffer],
        screen_for: Callable[[Session], type[MatchScreen]],
        new_round: Callback | None,
        play_level: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(window, session, hands, screen_for, new_round, play_level)
        holder = window.screens.find(SessionHolder)
        if holder and holder.held_session is session:
            self.start(replacing=holder)
            window.screens.pop_to(self.screen)
        else:
            window.screens.pop_to_root()
            self.start()


class SettingsScreen(settings_menu.SettingsScreen):
    def __init__(self, origin: Screen) -> None:
        super().__init__(origin.window)


class ReplayViewer(replay_viewer.ReplayViewer):
    def __init__(self, window: Window, playback: Playback, back: Callback) -> None:
        super().__init__(window, playback)
        self._back = back

    def back(self) -> None:
        self.close()
        self._back()


def watch(window: Window, path: Path, back: Callback) -> None:
    replay_viewer.watch(window, path)
    opened = window.screens.top

    def close_and_go_back() -> None:
        opened.close()
        back()

    opened.back = close_and_go_back


def _sought_by(search: Screen) -> JoinRequest:
    return search._request if isinstance(search, FindServer) else JoinRequest()


class Connecting(joining.Connecting):
    def __init__(self, search: Screen, place: ServerAddress | Invite, visitor: JoinRequest) -> None:
        super().__init__(search.window, place, visitor, _sought_by(search))


class AskPassword(joining.AskPassword):
    def __init__(self, search: Screen, place: ServerAddress | Invite, visitor: JoinRequest) -> None:
        super().__init__(
            search.window, place, visitor, lambda again: Connecting(search, place, again)
        )


class AskAddress(joining.AskAddress):
    def __init__(self, search: Screen, visitor: JoinRequest) -> None:
        super().__init__(search.window, visitor, _sought_by(search))


def play(window: Window, start: Play, *, alone: bool = False) -> None:
    window.go(start._replace(alone=alone))


def join(window: Window, start: Join, mode: str = "") -> None:
    window.go(start._replace(mode=mode))


def edit_rules(window: Window) -> None:
    window.go(Menu.EDIT_RULES)


def replays(window: Window) -> None:
    window.go(Menu.REPLAYS)


def how_to_play(window: Window) -> None:
    window.go(Menu.HOW_TO_PLAY)


def settings(window: Window) -> None:
    window.go(Menu.SETTINGS)
