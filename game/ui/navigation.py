"""The ways on from the main menu and the command line.

Each imports what lies behind it only when it is taken: together they would add a tenth to the
time that the game takes to start.
"""

from contextlib import suppress
from pathlib import Path

from game.ui.launch import Host, Join, Play, Start, Watch
from game.ui.window import GameWindow


def begin(window: GameWindow, start: Start | None) -> None:
    """Show the first screen, as the command line asked for it, and set up the player's folder."""
    match start:
        case Play():
            play(window, start)
        case Host():
            _host_as_told(window, start)
        case Join():
            join(window, start)
        case Watch(path):
            from game.ui.match.replay_viewer import watch

            watch(window, path, window.show_main_menu)
        case None:
            window.show_main_menu()
    # Directly, since pyglet holds events back until its loop runs.
    window.shown.on_draw()
    window.flip()

    from game.files.folder import prepare

    # A folder that cannot be written does not stop play: the defaults are built in.
    with suppress(OSError):
        prepare()


def play(window: GameWindow, start: Play, *, alone: bool = False) -> None:
    from game.ui.match.starting import play_file

    play_file(window, start.mode, start.path, seed=start.seed, alone=alone)


def join(window: GameWindow, start: Join, mode: str = "") -> None:
    from game.net.client import JoinRequest
    from game.ui.online.finding import FindServer
    from game.ui.online.joining import Connecting

    visitor = JoinRequest(start.name, start.password, start.watching, mode)
    search = FindServer(window, visitor)
    window.show(Connecting(search, start.place, visitor) if start.place else search)


def host(window: GameWindow, mode: str) -> None:
    from game.ui.online.hosting import host_file

    host_file(window, mode)


def _host_as_told(window: GameWindow, start: Host) -> None:
    from game.net.client import JoinRequest
    from game.ui.online.hosting import host_file

    host_file(
        window,
        start.mode,
        start.path,
        start.port,
        JoinRequest(start.name, start.password),
        start.seed,
    )


def dropped(window: GameWindow, paths: list[str]) -> None:
    from game.ui.menus.dropped import open_dropped

    open_dropped(window, [Path(path) for path in paths])


def edit_rules(window: GameWindow) -> None:
    from game.ui.menus.edit_rules import EditRules

    window.show(EditRules(window))


def custom_match(window: GameWindow) -> None:
    from game.ui.menus.custom_match import custom_match

    window.show(custom_match(window))


def replays(window: GameWindow) -> None:
    from game.ui.menus.replay_list import ReplayList

    window.show(ReplayList(window))


def how_to_play(window: GameWindow) -> None:
    from game.ui.menus.how_to_play import HowToPlay

    window.show(HowToPlay(window))


def settings(window: GameWindow) -> None:
    from game.ui.menus.settings import SettingsScreen

    window.show(SettingsScreen(window.shown))
