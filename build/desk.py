"""The real game in a real window on an X display, driven as a person would drive it."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import Self

from PIL import Image, ImageGrab

from project import ROOT

FROM_SOURCE = (sys.executable, "-m", "game")
_TIMEOUT_SECONDS = 30
_KEY_GAP = 0.12
_LOST_KEY_SECONDS = 5
"""A key that the game has not handled after this long went to another window, or to none."""


@contextmanager
def virtual_screen(*options: str) -> Iterator[str]:
    """The DISPLAY of a private Xvfb."""
    # Xvfb picks a free number and prints it once it is ready. Without -noreset it would
    # restart whenever its last window closed, and refuse a window that came just then.
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1920x1080x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=log, text=True
        ) as server,
    ):
        try:
            if not (number := server.stdout.readline().strip() if server.stdout else ""):
                log.seek(0)
                raise OSError(f"Xvfb did not start:\n{log.read()}")
            yield f":{number}"
        finally:
            server.terminate()


class Desk:
    """Starts the game, presses its keys and reads its screen. Screens go by their identifiers."""

    def __init__(
        self,
        display: str,
        *arguments: str,
        command: Sequence[str] = FROM_SOURCE,
        variables: Mapping[str, str] = {},
    ) -> None:
        self._display = display
        self._environment = {
            **os.environ,
            "DISPLAY": display,
            "GRIDBRAWL_LOOPBACK": "1",
            "GRIDBRAWL_SCREEN_IDS": "1",
        }
        self._log = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._others = self._windows()
        # With no window manager, a window that is moved from under the pointer loses the focus.
        self.xdotool("mousemove", "1919", "1079")
        self.process = subprocess.Popen(
            [*command, *arguments],
            cwd=ROOT,
            env={**self._environment, **variables},
            stdout=self._log,
            stderr=self._log,
        )
        deadline = time.perf_counter() + _TIMEOUT_SECONDS
        while not (mine := self._windows() - self._others):
            self._check_alive("its window", deadline)
        self.window = mine.pop()
        self.xdotool("windowmove", self.window, "0", "0")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()
        self._log.close()

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def output(self) -> str:
        """All that the game has printed."""
        self._log.seek(0)
        return self._log.read()

    def screen(self) -> str:
        # Going to or from full screen makes a new window.
        if self.window not in (shown := self._windows()) and (new := shown - self._others):
            self.window = new.pop()
            self.focus()
        return self.caption().rpartition("[")[2].removesuffix("]")

    def caption(self) -> str:
        return self.xdotool("getwindowname", self.window).strip()

    def keys_handled(self) -> int:
        count = re.search(r"#(\d+) \[\w*\]$", self.caption())
        return int(count[1]) if count else 0

    def wait_for(self, screen: str, *, pressing: Sequence[str] = ()) -> None:
        """Press these keys again and again until the screen shows.

        Each is handled before the next is sent. On a busy machine they would otherwise queue up,
        and the last would act on the awaited screen.
        """
        deadline = time.perf_counter() + _TIMEOUT_SECONDS
        keys = cycle(pressing)
        while self.screen() != screen:
            self._check_alive(screen, deadline)
            if key := next(keys, None):
                with self.until_handled():
                    self.press(key)

    @contextmanager
    def until_handled(self) -> Iterator[None]:
        """Wait, after a block that presses a key, until the game has handled it."""
        before = self.keys_handled()
        yield
        lost_at = time.perf_counter() + _LOST_KEY_SECONDS
        while self.keys_handled() == before and time.perf_counter() < lost_at:
            time.sleep(0.1)

    def click_until(self, screen: str, places: Sequence[tuple[int, int]]) -> None:
        """Click these in turn. On a busy machine, two clicks in one tick go to the same player."""
        deadline = time.perf_counter() + _TIMEOUT_SECONDS
        for place in cycle(places):
            if self.screen() == screen:
                return
            self._check_alive(screen, deadline)
            self.click(*place)

    def focus(self) -> None:
        self.xdotool("windowraise", self.window, "windowfocus", "--sync", self.window)

    def use_layout(self, *layout: str) -> None:
        """Takes setxkbmap's arguments. It holds for the whole display."""
        subprocess.run(["setxkbmap", *layout], env=self._environment, check=True)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", key)
            time.sleep(_KEY_GAP)

    def hold(self, seconds: float, *keys: str) -> None:
        self.xdotool("keydown", *keys, "sleep", str(seconds), "keyup", *keys)

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window, str(x), str(y), "click", "1")
        time.sleep(_KEY_GAP)

    def push(self, *buttons: str) -> None:
        """Click buttons of menus by their identifiers, each as soon as it shows."""
        deadline = time.perf_counter() + _TIMEOUT_SECONDS
        for button in buttons:
            while not (place := re.search(rf" {button}@(\d+),(\d+)", self.caption())):
                self._check_alive(f"the button {button}", deadline)
            self.click(int(place[1]), int(place[2]))

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", "--sync", self.window, str(width), str(height))

    def picture(self) -> Image.Image:
        time.sleep(1.2 * float(self._environment.get("GRIDBRAWL_DRAW_GAP") or 0))
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self._display)

    def _windows(self) -> set[str]:
        return set(self.xdotool("search", "--onlyvisible", "--name", "^Gridbrawl").split())

    def _check_alive(self, awaited: str, deadline: float) -> None:
        if self.process.poll() is not None or time.perf_counter() > deadline:
            shown = self.xdotool("getwindowname", getattr(self, "window", "0")).strip()
            self.process.terminate()
            raise TimeoutError(
                f"The game showed {shown!r}, not {awaited}. It printed:\n{self.output()}"
            )
        time.sleep(0.1)
