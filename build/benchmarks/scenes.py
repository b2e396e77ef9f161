"""The game's own window, staged and timed from the inside."""

import os
import random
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
from game.session.local import LocalSession
from game.session.recorder import Recorder
from game.sim.arrows.match import ArrowsMatch
from game.sim.games import RULES
from game.sim.grid import RIGHT
from game.sim.match import Seat
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.setup import take_the_field
from game.sim.series import Series
from game.ui.controls.input_buffer import InputBuffer
from game.ui.destinations import Menu
from game.ui.match.controller import MatchController
from game.ui.match.routes import screen_for
from game.ui.menus.crash import CrashScreen
from game.ui.menus.main_menu import MainMenu
from game.ui.window import GameWindow

_FRAME = 1 / 60
_BUSY: dict[str, tuple[int, str, dict[str, object]]] = {
    "arrows": (8, "random", {"round": {"respawn": "always"}}),
    "paint": (2, "hard", {"players": {"step_seconds": 0.25}, "round": {"wipeout": "never"}}),
}
"""How many bots of which level, and under what rules."""


def _open() -> GameWindow:
    window = GameWindow(MainMenu, CrashScreen)
    window.set_vsync(False)
    window.remember(coached=tuple(RULES))
    window.show_main_menu()
    return window


def _update(window: GameWindow, seconds: float) -> None:
    """In the event loop's order. Outside that loop, `dispatch_event` would only queue it."""
    window.shown.on_update(seconds)
    window.on_update(seconds)


def _frame(window: GameWindow, seconds: float = _FRAME) -> None:
    _update(window, seconds)
    window.shown.on_draw()
    window.flip()
    window.ctx.finish()


def _start_bot_match(window: GameWindow, mode: str, side: int = 0, seed: int = 1) -> None:
    count, level, sections = _BUSY[mode]
    rules = convert(
        {**sections, "arena": {"width": side, "height": side} if side else {}}, RULES[mode]
    )
    session = LocalSession(
        Series.new(rules, seed, [bot_seat(seat, level) for seat in range(count)]),
        recorder=Recorder(),
    )
    while not session.series.match.tick:
        session.advance(0.05)
    # Drawn as a person's seat, with its marks and its camera.
    session.seats = (0,)
    MatchController(window, session, [], screen_for, None)


def _timed(frame: Callable[[], None]) -> float:
    start = time.perf_counter()
    frame()
    return 1000 * (time.perf_counter() - start)


def frames(mode: str, side: int, count: int) -> tuple[list[float], list[float]]:
    """Milliseconds for each frame of play, and for as many of one full-window sprite."""
    window = _open()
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

    _start_bot_match(window, mode, side)
    for _ in range(60):
        _frame(window)
    ours, theirs = [], []
    for _ in range(count // 30):
        ours += [_timed(lambda: _frame(window)) for _ in range(30)]
        theirs += [_timed(plain_frame) for _ in range(30)]
    return ours, theirs


def _stage_a_duel(window: GameWindow, mode: str) -> None:
    """1P is left of the middle of the screen, where nothing moves until it acts."""
    series = Series.new(
        convert({"arena": {"map": ["." * 9] * 5}}, RULES[mode]), 1, [Seat("1P"), Seat("2P")]
    )
    match = series.match
    if isinstance(match, ArrowsMatch):
        for seat, cell in enumerate([(0, 2), (8, 0)]):
            match.place(seat, cell, human=True, from_tick=0).facing = RIGHT
    else:
        assert isinstance(match, PaintMatch)
        for team, spawns in zip(match.teams, ([(3, 2), (0, 0)], [(8, 0), (8, 4)]), strict=True):
            team.picks, team.spawns = ["knight", "archer"], spawns
        take_the_field(match)
        match.phase = Phase.PLAY
    buffers = [InputBuffer(), InputBuffer()]
    MatchController(
        window, LocalSession(series, [one.sample for one in buffers]), buffers, screen_for, None
    )


def keys(mode: str, count: int) -> list[float]:
    """Milliseconds from a key, at any moment of a tick, to the first frame whose pixels show it."""
    window, chance, delays = _open(), random.Random(1), []
    symbol = arcade.key.F if mode == "arrows" else arcade.key.D
    for _ in range(count):
        _stage_a_duel(window, mode)
        _frame(window, 0)
        start, before = time.perf_counter(), b""
        updated_at = start
        pressed_at, is_down = start + chance.uniform(0.2, 0.25), False
        for number in range(1, 60):
            time.sleep(
                max(
                    0,
                    min(start + number * _FRAME, float("inf") if is_down else pressed_at)
                    - time.perf_counter(),
                )
            )
            if not is_down and time.perf_counter() >= pressed_at:
                is_down = True
                window.shown.on_key_press(symbol, 0)
            time.sleep(max(0, start + number * _FRAME - time.perf_counter()))
            earlier, updated_at = updated_at, time.perf_counter()
            _update(window, updated_at - earlier)
            window.shown.on_draw()
            middle = window.ctx.screen.read(viewport=(650, 280, 40, 120))
            window.flip()
            if is_down and middle != before:
                break
            before = middle
        delays.append(1000 * (time.perf_counter() - pressed_at))
    return delays


def memory(rounds: int) -> list[float]:
    """Megabytes in each round. The first two, one of each game, are played for longer."""
    window, readings = _open(), []
    menus = cycle(Menu)
    for number in range(1, rounds + 1):
        _start_bot_match(window, ("arrows", "paint")[number % 2], seed=number)
        for _ in range(300 if number <= 2 else 12):
            _frame(window, _FRAME if number <= 2 else 0.25)
        readings.append(resident_megabytes(os.getpid()))
        for show in (
            window.shown.back,
            window.show_main_menu,
            lambda: window.go(next(menus)),
        ):
            show()
            _frame(window)
    return readings
