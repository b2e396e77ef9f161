"""The game's window, in which the monkey takes a route, gives random input, and starts again.

`monkey.py` runs this and reads what it prints: tracebacks, and lines that start with `monkey`.
"""

import faulthandler
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle, takewhile
from pathlib import Path
from typing import cast

import pyglet

from desk import FROM_SOURCE
from game.files.places import config_folder, home
from game.files.rules.folder import prepare
from game.net.addresses import PORTS
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.session.host import HostSession
from game.sim import games
from game.ui.app.window import GameWindow
from game.ui.controls.keymap import Command, Signal
from game.ui.destinations import Menu, PlayChallenge
from game.ui.launch import open_window, running
from game.ui.match.confirmations import guests_of
from game.ui.patches.clipboard import write_clipboard
from game.ui.running.controller import controller_of
from game.ui.screens.screen import Screen
from harness.monkey_input import RandomInput
from harness.monkey_routes import CHALLENGE, ROUTES, RULES, Route

_VISIT_SECONDS = 8
_STEP_SECONDS = 15
_HANG_SECONDS = 30


class _Monkey:
    def __init__(self, window: GameWindow, chance: random.Random) -> None:
        self._window, self._chance = window, chance
        self._input = RandomInput(window, chance)
        self._others = ExitStack()
        """Ends this visit's server and bot."""

    def visits(self) -> Iterator[None]:
        """Each `yield` lets one frame pass."""
        for route in cycle(self._chance.sample(ROUTES, len(ROUTES))):
            with self._others as others:
                self._reset(route)
                if route.server:
                    _start(others, "server", *route.server.split())
                    yield from takewhile(lambda _: not _port_is_open(), _wait(_STEP_SECONDS))
                has_bot = False
                for _ in self._visit(route):
                    if not has_bot and _port_is_open():
                        has_bot = True
                        _start(others, "join", f"127.0.0.1:{PORTS[0]}", "--bot", "hard")
                    yield

    def _reset(self, route: Route) -> None:
        window = self._window
        window.screens.pop_to_root()
        window.remember(full_screen=False, keys={}, name=route.name)
        window.set_size(800, 600)
        window.set_location(0, 0)
        for mode, text in {**RULES, "arrows": route.arrows}.items():
            (config_folder() / f"{mode}.yaml").write_text(text)

    def _visit(self, route: Route) -> Iterator[None]:
        self._input.release_all()
        yield from _wait(0.3)
        for step in route.steps.split(" > "):
            end = time.perf_counter() + _STEP_SECONDS
            while not (taken := self._take(step)) and time.perf_counter() < end:
                yield
            if not taken:
                print(f"monkey lost: {route.steps}, at {step} on {self._window.screens.top.id}")
                break
            yield from _wait(0.1)
        for _ in _wait(_VISIT_SECONDS):
            _print_log()
            if not self._input.busy:
                print(f"monkey screen: {type(self._window.screens.top).__name__}")
                self._input.send()
            yield
        while self._input.busy:
            yield

    def _take(self, step: str) -> bool:
        """Returns False if it is too early for this step."""
        window, screen = self._window, self._window.screens.top
        if step[0] == "@":
            return screen.id == step[1:]
        if step == "guest":
            return bool((controller := controller_of(window)) and guests_of(controller))
        if screen.id == "unsaved_work":
            self._push("discard_it")
            return False
        if not screen.accepts_input:
            return False
        if step[0] == "!":
            command, _, awaited = step[1:].partition("@")
            for down in (True, False):
                window.hear(Signal(cast(Command, command), "monkey", 0), down=down)
            return awaited in ("", window.screens.top.id)
        if step == "challenge":
            (path := home() / "one-step.yaml").write_text(CHALLENGE)
            window.go(PlayChallenge(path))
        elif step == "keyboard":
            window.go(Menu.PAD_KEYBOARD)
        elif step == "code":
            write_clipboard(window, self._input.any_code())
            screen.paste_code()
        elif step == "host":
            host = HostSession(games.RULES["arrows"](), JoinRequest("Host"), int)
            self._others.callback(host.close)
            host.open(ServerSocket())
        elif step == "end":
            self._others.close()
        else:
            return self._push(step)
        return True

    def _push(self, button_id: str) -> bool:
        if found := [one for one in self._window.screens.top.buttons() if one.id == button_id]:
            found[0].push()
        return bool(found)


def _wait(seconds: float) -> Iterator[None]:
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        yield


def _start(others: ExitStack, *arguments: str) -> None:
    process = subprocess.Popen([*FROM_SOURCE, *arguments], stdout=subprocess.DEVNULL)
    others.callback(process.wait)
    others.callback(process.terminate)


def _port_is_open() -> bool:
    return f":{PORTS[0]:04X} " in Path("/proc/net/udp").read_text()


def _print_log() -> None:
    if (log := home() / "gridbrawl.log").exists():
        print(log.read_text("utf-8"))
        log.unlink()


def _screens(base: type[Screen] = Screen) -> Iterator[str]:
    for screen in base.__subclasses__():
        if not screen.__subclasses__():
            yield screen.__name__
        yield from _screens(screen)


def main(seconds: float, seed: int) -> None:
    faulthandler.enable()
    window = open_window()
    prepare()
    # With no PATH, the game can start no text editor.
    os.environ["PATH"] = ""
    window.quit = window.screens.pop_to_root  # type: ignore[method-assign]
    visits = _Monkey(window, random.Random(seed)).visits()

    def step(_seconds: float) -> None:
        faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
        next(visits)

    pyglet.clock.schedule_interval(step, 1 / 60)
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), seconds)
    try:
        with running(window):
            window.run()
    finally:
        _print_log()
        print(*(f"monkey known: {name}" for name in _screens()), sep="\n")


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))
