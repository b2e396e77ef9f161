"""The phones' page in a headless Chromium, with a phone's screen and real touches."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Locator, Page

Size = tuple[int, int]
Point = tuple[float, float]

SMALL: Size = (320, 568)
LARGE: Size = (430, 932)
TIMEOUT_SECONDS = 30

_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def sideways(size: Size) -> Size:
    return size[1], size[0]


def find_chromium() -> str | None:
    return shutil.which("chromium")


@contextmanager
def chromium() -> Iterator[Browser]:
    # Imported here, so that collecting the tests does not need it.
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS) as browser,
    ):
        yield browser


def new_phone(browser: Browser, size: Size = SMALL, scale: float = 1) -> Phone:
    """With storage of its own, and no page loaded yet."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        is_mobile=True,
        has_touch=True,
    )
    context.set_default_timeout(TIMEOUT_SECONDS * 1000)
    return Phone(context.new_page())


class Phone:
    """One tab. Fingers go by number, and stay down until they are lifted."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []
        """What its script has thrown."""
        page.on("pageerror", lambda error: self.errors.append(error.message))
        self._devtools = page.context.new_cdp_session(page)
        self._fingers: dict[int, Point] = {}

    def wait_for(self, selector: str) -> Locator:
        found = self.page.locator(selector)
        found.wait_for()
        return found

    def centre(self, selector: str) -> Point:
        box = self.wait_for(selector).bounding_box()
        if box is None:
            raise LookupError(f"{selector} is no longer shown")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, target: str | Point, finger: int = 0) -> None:
        self._fingers[finger] = self.centre(target) if isinstance(target, str) else target
        self._dispatch("touchStart", self._fingers)

    def slide(self, right: float, down: float, finger: int = 0) -> None:
        x, y = self._fingers[finger]
        self._fingers[finger] = x + right, y + down
        self._dispatch("touchMove", self._fingers)

    def lift(self, finger: int = 0) -> None:
        self._dispatch("touchEnd", {finger: self._fingers.pop(finger)})

    def tap(self, target: str | Point, finger: int = 0) -> None:
        self.touch(target, finger)
        self.lift(finger)

    def join(self, name: str) -> None:
        self.wait_for("#field").fill(name)
        self.tap("#name button")

    def choose(self, choice: str) -> None:
        self.tap(f'#choices:not(.locked) [data-choice="{choice}"]')

    def _dispatch(
        self, kind: Literal["touchStart", "touchMove", "touchEnd"], fingers: dict[int, Point]
    ) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
