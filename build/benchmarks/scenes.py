"""The game's own window, staged and timed from the inside."""

import os
import time
from collections.abc import Callable
from itertools import cycle

import game.ui  # noqa: F401  It sets pyglet's options, which must come before Arcade.

# isort: split

import arcade
from msgspec import convert
from PIL import Image

from benchmarks.figure import resident_megabytes
from game.bots.controller import bot_seat
from game.files.settings import NO_HINTS
from game.session.local import LocalSession
from game.session.recorder import Recorder
from game.sim.games import RULES
from game.sim.match import Event
from game.sim.series import Series
from game.ui.app.window import GameWindow
from game.ui.destinations import Menu
from game.ui.menus.crash import CrashScreen
from game.ui.menus.main_menu import MainMenu
from game.ui.running.controller import MatchController
from game.ui.starting.routes import screen_for

FRAME = 1 / 60
_BUSY: dict[str, tuple[int, str, dict[str, dict[str, object]]]] = {
    "arrows": (
        8,
        "random",
        {
            "arena": {"crate_percent": 15},
            "pickups": {"every_seconds": 0.5},
            "round": {"respawn": "always"},
        },
    ),
    "paint": (2, "hard", {"players": {"step_seconds": 0.25}, "round": {"wipeout": "never"}}),
}
"""How many bots of which level, and under what rules."""


class StagedSession(LocalSession):
    """Whoever plays them, the `shown` seats are drawn as people's, with their marks and cameras."""

    shown: tuple[int, ...] = ()

    def advance(self, seconds: float) -> list[Event]:
        self.seats = tuple(range(len(self._inputs)))
        events = super().advance(seconds)
        self.seats = self.shown
        return events


def open_window() -> GameWindow:
    window = GameWindow(MainMenu, CrashScreen)
    window.set_vsync(False)
    window.remember(coached=(NO_HINTS,))
    return window


def update(window: GameWindow, seconds: float) -> None:
    """In the event loop's order. Outside that loop, `dispatch_event` would only queue it."""
    window.screens.top.on_update(seconds)
    window.on_update(seconds)


def frame(window: GameWindow, seconds: float = FRAME) -> None:
    update(window, seconds)
    window.screens.top.on_draw()
    window.flip()
    window.ctx.finish()


def start_bot_match(
    window: GameWindow, mode: str, side: int = 0, seed: int = 1, people: int = 1
) -> None:
    count, level, sections = _BUSY[mode]
    size = {"width": side, "height": side} if side else {}
    rules = convert({**sections, "arena": sections.get("arena", {}) | size}, RULES[mode])
    session = StagedSession(
        Series.new(rules, seed, [bot_seat(seat, level) for seat in range(count)]),
        recorder=Recorder(),
    )
    # Neighbouring seats may start near enough to share one view.
    session.shown = tuple(range(0, count, count // people))
    while not session.series.match.tick:
        session.advance(0.05)
    window.screens.pop_to_root()
    MatchController(window, session, [], screen_for, None).start()


def _timed(draw: Callable[[], None]) -> float:
    start = time.perf_counter()
    draw()
    return 1000 * (time.perf_counter() - start)


def frames(mode: str, side: int, people: int, count: int) -> tuple[list[float], list[float]]:
    """Milliseconds for each frame of play, and for as many of one full-window sprite."""
    window = open_window()
    picture = Image.linear_gradient("L").resize(window.size).convert("RGBA")
    plain: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
        atlas=arcade.DefaultTextureAtlas((2048, 1024))
    )
    plain.append(arcade.Sprite(arcade.Texture(picture), 1, *window.center))

    def plain_frame() -> None:
        window.clear()
        plain.draw()
        window.flip()
        window.ctx.finish()

    start_bot_match(window, mode, side, people=people)
    for _ in range(60):
        frame(window)
    ours, theirs = [], []
    for _ in range(count // 30):
        ours += [_timed(lambda: frame(window)) for _ in range(30)]
        theirs += [_timed(plain_frame) for _ in range(30)]
    return ours, theirs


def memory(rounds: int) -> list[float]:
    """Megabytes in each round. The first two, one of each game, are played for longer."""
    window, readings = open_window(), []
    menus = cycle(Menu)
    for number in range(1, rounds + 1):
        start_bot_match(window, ("arrows", "paint")[number % 2], seed=number)
        for _ in range(300 if number <= 2 else 12):
            frame(window, FRAME if number <= 2 else 0.25)
        readings.append(resident_megabytes(os.getpid()))
        for show in (
            window.screens.top.back,
            window.screens.pop_to_root,
            lambda: window.go(next(menus)),
        ):
            show()
            frame(window)
    return readings
