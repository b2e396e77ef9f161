"""How soon the window answers a key, and what it costs when it has nothing to show."""

import random
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import cycle
from typing import Any

import game.ui  # noqa: F401  It sets pyglet's options, which must come before Arcade.

# isort: split

import pyglet
from msgspec import convert
from PIL import Image, ImageChops, ImageStat

from benchmarks.scenes import FRAME, StagedSession, open_window, start_bot_match, update
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.session.guest import GuestSession
from game.session.host import HostSession
from game.session.session import Session
from game.sim.frame import PickCharacter, PickSpawn
from game.sim.games import RULES
from game.sim.match import Move, Seat
from game.sim.series import Series
from game.ui.app.window import GameWindow
from game.ui.controls.input_buffer import InputBuffer
from game.ui.controls.keymap import Command, Signal
from game.ui.running.controller import MatchController
from game.ui.stage.figure import AnimatedFigure
from game.ui.starting.hosting import host_here
from game.ui.starting.routes import screen_for

_RULES = {
    "arrows": {"arena": {"map": ["." * 9] * 7}, "extra_life": {"every_seconds": 0}},
    "paint": {
        "arena": {"map": ["." * 9] * 7},
        "players": {"step_seconds": 0.3, "spawn_shield_seconds": 0},
    },
}
_REST_FRAMES = 30
_NOISE_FRAMES = 5


def _duel(window: GameWindow, mode: str, online: bool, stack: ExitStack) -> MatchController:
    """Two people in play, of whom the second is at this window."""
    rules, buffer = convert(_RULES[mode], RULES[mode]), InputBuffer()
    session: Session
    if online:
        port = ServerSocket(0)
        host = HostSession(rules, JoinRequest(), int, seed=1, has_lobby=False)
        other: Session = stack.enter_context(closing(host))
        session = guest = GuestSession(host.open(port).places[0], JoinRequest(), buffer.sample)
        while not guest.ready:
            guest.advance(0)
            time.sleep(0.01)
    else:
        other = session = StagedSession(
            Series.new(rules, 1, [Seat("A"), Seat("B")]), [int, buffer.sample]
        )
        session.seats = session.shown = (1,)
    controller = MatchController(window, session, [buffer], screen_for, None)
    controller.start()
    for seat, player in enumerate((other, session) if rules.pickable else ()):
        for name in rules.pickable[:2]:
            player.order(PickCharacter(seat, name))
    picked = False
    while not session.series.match.tick:
        if not picked and all(len(picks) == 2 for picks in session.series.match.picked()):
            picked = True
            for seat, player in enumerate((other, session) if rules.pickable else ()):
                for y in (3, 6):
                    player.order(PickSpawn(seat, (4 * seat, y)))
        update(window, FRAME)
        time.sleep(FRAME * online)
    return controller


def keys(mode: str, online: int, count: int) -> tuple[list[float], list[float]]:
    """Milliseconds from a key, at any moment of a tick, to the end of two frames.

    The first is the one in which the figure's pixels change more than its breathing explains. The
    second is the one that shows the step's event.
    """
    window, chance = open_window(), random.Random(1)
    window.remember(reduced_motion=True)
    with ExitStack() as stack:
        controller = _duel(window, mode, bool(online), stack)
        stack.callback(window.screens.pop_to_root)
        stage: Any = controller.stage
        figure = stage.figures.get(1) or stage.figures[1, 0]
        places, moves = [], []
        draw, notice = AnimatedFigure.draw, stage.notice

        def spy_on_draw(
            self: AnimatedFigure, canvas: Any, camera: Any, *rest: Any, **more: Any
        ) -> None:
            if self is figure:
                x, y = camera.centre(self.at)
                places.append((round(x * canvas.scale), round((canvas.box.h - y) * canvas.scale)))
            draw(self, canvas, camera, *rest, **more)

        def spy_on_events(event: object) -> None:
            moves.extend([event] * isinstance(event, Move))
            notice(event)

        vars(stage)["notice"] = spy_on_events
        setattr(AnimatedFigure, "draw", spy_on_draw)  # noqa: B010
        ways: tuple[Command, ...] = ("left", "right")
        timings = [
            _time_one_key(window, Signal(way, "key"), chance.random(), places, moves)
            for way, _ in zip(cycle(ways), range(count + 1))
        ]
    # The first key may be in the direction that the figure happens to face.
    return [first for first, _ in timings[1:]], [step for _, step in timings[1:]]


def _time_one_key(
    window: GameWindow, key: Signal, phase: float, places: list[tuple[int, int]], moves: list[Any]
) -> tuple[float, float]:
    start = updated_at = time.perf_counter()
    due, pressed_at = start + _REST_FRAMES * FRAME + phase * 0.05, 0.0
    changes: list[float] = []
    before, first = None, 0.0
    for number in range(1, 200):
        frame_at = start + number * FRAME
        if not pressed_at and due <= max(frame_at, time.perf_counter()):
            # A key that comes while a frame is being drawn waits for it, and that time counts.
            time.sleep(max(0, due - time.perf_counter()))
            pressed_at = due
            moves.clear()
            window.screens.top.hear(key, down=True)
            window.screens.top.hear(key, down=False)
        time.sleep(max(0, frame_at - time.perf_counter()))
        earlier, updated_at = updated_at, time.perf_counter()
        update(window, updated_at - earlier)
        window.screens.top.on_draw()
        x, y = places[-1]
        pixels = window.ctx.screen.read(viewport=(x - 20, y - 10, 40, 40))
        window.flip()
        picture = Image.frombytes("RGB", (40, 40), pixels)
        change = sum(ImageStat.Stat(ImageChops.difference(picture, before or picture)).mean)
        before, elapsed = picture, 1000 * (time.perf_counter() - pressed_at)
        if not pressed_at:
            changes.append(change)
        elif not first and change > 2 * max(changes[-_NOISE_FRAMES:]) + 3:
            first = elapsed
        if pressed_at and moves:
            return first or elapsed, elapsed
    raise TimeoutError("The figure did not answer the key.")


def processor_shares(seconds: int) -> dict[str, float]:
    """The percentage of a core that each state takes, in the real event loop."""
    window = open_window()

    def host() -> None:
        window.screens.pop_to_root()
        rules = convert({"bots": {"online_count": 3}}, RULES["arrows"])
        host_here(window, rules, ServerSocket(0))

    def still_menu() -> None:
        window.remember(reduced_motion=True)
        window.screens.pop_to_root()

    def hidden_menu() -> None:
        window.remember(reduced_motion=False)
        # As a window manager minimises it.
        subprocess.run(["xdotool", "search", "--name", "^Gridbrawl", "windowunmap"], check=True)

    states: dict[str, Callable[[], object]] = {
        "play": lambda: start_bot_match(window, "arrows"),
        "paused": lambda: window.screens.top.back(),
        "still menu": still_menu,
        "hidden menu": hidden_menu,
        "hidden host": host,
    }
    shares: dict[str, float] = {}

    def enter(_seconds: float) -> None:
        if name := next((name for name in states if name not in shares), None):
            states[name]()
            pyglet.clock.schedule_once(begin, 1.5, name)
        else:
            window.quit()

    def begin(_seconds: float, name: str) -> None:
        pyglet.clock.schedule_once(end, seconds, name, time.process_time(), time.perf_counter())

    def end(_seconds: float, name: str, spent: float, began: float) -> None:
        shares[name] = 100 * (time.process_time() - spent) / (time.perf_counter() - began)
        enter(0)

    # Later than the events of the window's creation, since a loss of focus would pause play.
    pyglet.clock.schedule_once(enter, 0.5)
    window.run()
    window.shut_down()
    return shares
