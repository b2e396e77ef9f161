"""The clipboard, read and written around pyglet's faults."""

import sys
import time

from pyglet.window import BaseWindow

_TIMEOUT_SECONDS = 1.0


def read_clipboard(window: BaseWindow) -> str:
    """The clipboard's text, or nothing.

    - X11: pyglet waits for ever for an owner that does not answer, calling
      `dispatch_platform_event` in a loop, and raises on text that is not UTF-8.
    - macOS: pyglet calls a method of nil when the pasteboard is empty.
    """
    deadline = time.perf_counter() + _TIMEOUT_SECONDS

    def wait(_event: object) -> None:
        if time.perf_counter() > deadline:
            raise TimeoutError
        time.sleep(0.001)

    vars(window)["dispatch_platform_event"] = wait
    try:
        return window.get_clipboard_text()
    except (TimeoutError, UnicodeDecodeError, AttributeError):
        return ""
    finally:
        del vars(window)["dispatch_platform_event"]


def write_clipboard(window: BaseWindow, text: str) -> None:
    """Windows: pyglet makes room for one UTF-16 unit a character, and an emoji takes two."""
    if sys.platform == "win32":
        text += "\0" * sum(ord(sign) > 0xFFFF for sign in text)
    window.set_clipboard_text(text)
