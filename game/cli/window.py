"""The one place where a command reaches the window, and so loads Arcade."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.console.message_box import show_if_unread
from game.cli.console.terminal import FAILED, FINE, print_error

if TYPE_CHECKING:
    from game.net.addresses import ServerAddress
    from game.net.reach.codes import Invite
    from game.net.udp import ServerSocket
    from game.ui.launch import Start


def open_window(mode: str | None = None, path: Path | None = None, seed: int | None = None) -> int:
    """Open on a match of this game, or with none on the main menu."""
    from game.ui import launch

    return _show(launch.Play(mode, path, seed) if mode else None)


def party_in_window(announce_phones: Callable[[str], object] | None) -> int:
    from game.ui import launch

    return _show(launch.Party(announce_phones))


def host_in_window(
    mode: str,
    path: Path | None,
    seed: int | None,
    port: "ServerSocket",
    name: str,
    password: str,
    internet: bool = False,
) -> int:
    from game.ui import launch

    return _show(launch.Host(mode, path, seed, port, name, password, internet))


def join_in_window(
    place: "ServerAddress | Invite | None", name: str, password: str, watching: bool
) -> int:
    from game.net.reach.codes import Invite
    from game.ui import launch

    if isinstance(place, Invite):
        return _show(launch.Join(None, name, password, watching, invite=place))
    return _show(launch.Join(place, name, password, watching))


def watch_in_window(path: Path) -> int:
    from game.ui import launch

    return _show(launch.Watch(path))


def prepare_pyglet() -> None:
    """Before Arcade is imported."""
    if sys.platform == "darwin":
        from game.ui.patches.hid import match_only_pads

        match_only_pads()


def _show(start: "Start | None") -> int:
    from game.ui import launch

    prepare_pyglet()
    try:
        launch.run(start)
    except launch.NoWindowError as error:
        from game.files.log import log_error

        log = log_error(error)
        print_error(error)
        show_if_unread(f"{error}\n\nThe details are in {log}" if log else str(error))
        return FAILED
    return FINE
