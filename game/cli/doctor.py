"""`gridbrawl doctor`: what a bug report needs to know about this machine."""

import os
import platform
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from game import __version__
from game.cli.console.terminal import FAILED, FINE
from game.cli.window import prepare_pyglet
from game.files.log import log_error
from game.files.places import NO_HOME, has_home, home, is_frozen
from game.files.problems import FileError, printable
from game.files.rules.loading import player_rules
from game.files.saving import try_saving
from game.signals import exit_on_interrupt
from game.sim.games import RULES

_HEADING_WIDTH = 10


def run(arguments: Namespace) -> int:
    _print("Gridbrawl", f"{__version__}, {'packaged' if is_frozen() else 'from source'}")
    _print("System", f"{platform.platform()}, Python {platform.python_version()}")
    _print_found("Folder", _folder)
    _print_found("Rules", lambda: list(map(_rules, RULES)))
    _print_found("Cipher", _cipher)
    _print_found("UPnP", _upnp)
    with exit_on_interrupt():
        from game.ui.doctor.devices import DEVICES

        prepare_pyglet()
        for heading, find in DEVICES.items():
            _print_found(heading, find)
    if arguments.pictures:
        arguments.pictures.mkdir(parents=True, exist_ok=True)
    return _tour(arguments.pictures) if arguments.window or arguments.pictures else FINE


def _print(heading: str, *lines: str) -> None:
    for number, line in enumerate(lines):
        print(f"{'' if number else heading:{_HEADING_WIDTH}} {printable(line)}", flush=True)


def _print_found(heading: str, find: Callable[[], list[str]]) -> None:
    try:
        lines = find()
    # What fails is the finding, and each driver fails in a way of its own.
    except Exception as error:
        lines = [f"not available: {error.__cause__ or error}"]
    _print(heading, *lines)


def _folder() -> list[str]:
    if not has_home():
        return [f"none: {NO_HOME}"]
    folder = home()
    try:
        try_saving(next(filter(Path.exists, (folder, *folder.parents))) / "doctor")
    except OSError as error:
        return [f"{folder} (cannot be written: {error.strerror})"]
    return [str(folder)]


def _rules(mode: str) -> str:
    try:
        player_rules(mode)
    except FileError as error:
        return str(error).splitlines()[0]
    return f"{mode}: fine"


def _cipher() -> list[str]:
    import nacl
    from nacl.public import PrivateKey

    PrivateKey.generate()
    return [f"PyNaCl {nacl.__version__}"]


def _upnp() -> list[str]:
    import_module("miniupnpc")
    return ["miniupnpc loads; no router was asked"]


def _tour(pictures: Path | None) -> int:
    from game.ui.launch import load_opengl

    try:
        with _scratch_player():
            load_opengl()

            from game.ui.doctor.driver import drive
            from game.ui.doctor.tour import tour

            drawn = drive(tour, lambda line: _print("Screen", line), pictures)
    except Exception as error:
        log = log_error(error)
        cause = str(error).partition("\n")[0] or repr(error)
        _print("Window", f"FAILED: {cause}", *[f"The details are in {log}"] * bool(log))
        return FAILED
    _print("Window", f"all {len(drawn)} screens were drawn")
    return FINE


@contextmanager
def _scratch_player() -> Iterator[None]:
    """Keeps the tour out of the player's settings and replays, off the network, and in English."""
    with TemporaryDirectory(prefix="gridbrawl-", ignore_cleanup_errors=True) as folder:
        variables = {
            "GRIDBRAWL_HOME": folder,
            "GRIDBRAWL_LOOPBACK": "1",
            "GRIDBRAWL_LANGUAGE": "en",
        }
        before = {name: os.environ.get(name, "") for name in variables}
        os.environ.update(variables)
        try:
            yield
        except Exception as error:
            for log in Path(folder).glob("*.log"):
                error.add_note(log.read_text("utf-8", "replace"))
            raise
        finally:
            os.environ.update(before)
