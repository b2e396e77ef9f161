"""Runs a script of key presses in the real event loop, and checks each screen that it draws."""

import time
from collections.abc import Callable, Generator, Sequence
from itertools import cycle
from pathlib import Path

import arcade
import pyglet
from pyglet import gl

from game.files.saving import save_png
from game.session.local import LocalSession
from game.ui.app.window import GameWindow
from game.ui.controls.keymap import Command, Signal
from game.ui.launch import open_window, running
from game.ui.menus.pause import Pause
from game.ui.screens.screen import Screen

Script = Generator[None, None, None]
"""Each `yield` lets one frame pass."""

_TIMEOUT_SECONDS = 60
_LONG_WAIT = 0.5
_STEP_SECONDS = 1 / 30
_FEWEST_COLOURS = 50
"""Text alone has more. A frame with fewer was not drawn."""


class TourError(Exception):
    """As a string, it says which screen failed and how."""


class Driver:
    def __init__(
        self, window: GameWindow, report: Callable[[str], object], pictures: Path | None
    ) -> None:
        self.window = window
        self.drawn: list[type] = []
        self.inspect: Callable[[Screen], object] = lambda screen: screen.on_draw()
        """Draws a screen that is to be checked."""
        self.hurries = False
        """Whether long waits are played ahead of the clock. Frames are then not counted."""
        self.written: list[str] = []
        """What the script wrote as a player would, and so is never translated."""
        self._report, self._pictures = report, pictures

    def writes(self, text: str) -> str:
        self.written.append(text)
        return text

    def tap(self, command: Command, half: int | None = 0) -> None:
        for down in (True, False):
            self.window.hear(Signal(command, "tour", half), down=down)

    def push(self, button_id: str) -> None:
        """Use the top screen's first button with this identifier."""
        screen = self.window.screens.top
        if not (buttons := [one for one in screen.buttons() if one.id == button_id]):
            raise TourError(f"{screen.id} has no button called {button_id}")
        buttons[0].push()

    def until(self, screen_id: str, tapping: Sequence[Command] = ()) -> Script:
        """Wait for a screen, with both players tapping these keys in turn meanwhile."""
        deadline, commands = time.perf_counter() + _TIMEOUT_SECONDS, cycle(tapping)
        while self.window.screens.top.id != screen_id:
            if time.perf_counter() > deadline:
                raise TourError(f"{self.window.screens.top.id} did not lead to {screen_id}")
            if self.window.screens.top.id == Pause.id:
                # The window has lost the focus.
                self.window.screens.top.back()
            runner = self.window.screens.runner
            if self.hurries and not tapping and runner and isinstance(runner.session, LocalSession):
                self._play_ahead(0.2)
            yield from self.pause(0.15 if tapping else 0)
            if tapping and self.window.screens.top.id != screen_id:
                self.tap(command := next(commands), 0)
                self.tap(command, 1)

    def pause(self, seconds: float) -> Generator[None, None, int]:
        """Returns how many frames passed."""
        if self.hurries and seconds >= _LONG_WAIT:
            self._play_ahead(seconds)
            seconds = 0
        end, frames = time.perf_counter() + seconds, 0
        while not frames or time.perf_counter() < end:
            frames += 1
            yield
            if self.window.screens.top.is_last_resort:
                raise TourError("the game hit a fault of its own")
        return frames

    def _play_ahead(self, seconds: float) -> None:
        for _ in range(round(seconds / _STEP_SECONDS)):
            self.window.screens.top.on_update(_STEP_SECONDS)
            self.window.on_update(_STEP_SECONDS)

    def visit(self, screen_id: str, seconds: float = 0.1) -> Script:
        """Wait for a screen, let it run, and check it."""
        yield from self.until(screen_id)
        frames = yield from self.pause(seconds)
        yield from self.until(screen_id)
        self.check(
            f"{frames / seconds:.0f} frames a second" if seconds >= 1 and not self.hurries else ""
        )

    def check(self, note: str = "") -> None:
        """Draw the shown screen now, and read the frame back."""
        screen = self.window.screens.top
        self.inspect(screen)
        picture = arcade.get_image().convert("RGB")
        if code := gl.glGetError():
            raise TourError(f"{screen.title} gave OpenGL error {code:#x}")
        if picture.getcolors(_FEWEST_COLOURS) is not None:
            raise TourError(f"{screen.title} is blank")
        self.drawn.append(type(screen))
        if self._pictures:
            name = screen.id.replace("_", "-")
            save_png(self._pictures / f"{len(self.drawn):02}-{name}.png", picture, compress_level=1)
        self._report(f"{screen.title}: drawn{note and ', '}{note}")


def drive(
    script: Callable[[Driver], Script],
    report: Callable[[str], object],
    pictures: Path | None = None,
) -> list[type]:
    """The classes of the screens that were drawn. Raises TourError and NoWindowError."""
    driver = Driver(window := open_window(), report, pictures)
    steps = script(driver)
    outcome: list[Exception | None] = []

    def step(_seconds: float) -> None:
        try:
            next(steps)
        # Kept for later, since the event loop of macOS lets no exception out.
        except Exception as error:
            outcome.append(None if isinstance(error, StopIteration) else error)
            pyglet.clock.unschedule(step)
            window.quit()

    with running(window):
        pyglet.clock.schedule_interval(step, 1 / 60)
        try:
            window.run()
        finally:
            steps.close()
    if not outcome:
        raise TourError("the window was closed before the end")
    if outcome[0]:
        raise outcome[0]
    return driver.drawn
