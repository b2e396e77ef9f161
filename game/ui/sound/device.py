"""Opening the sound device after the first frame, and again after it was lost."""

import sys
from contextlib import suppress
from functools import cache

from game.ui.patches.sound import driver_name, use_driver

# In pyglet's own order.
_DRIVERS = (*(("xaudio2", "directsound") if sys.platform == "win32" else ()), "openal", "pulse")
_TITLES = {
    "xaudio2": "XAudio2",
    "directsound": "DirectSound",
    "openal": "OpenAL",
    "pulse": "PulseAudio",
}


@cache
def open_device() -> None:
    """Put the first driver that works in place of the silent one that `game.ui` starts with."""
    _open_first_driver()


def reopen_device() -> bool:
    """Whether there is a device again."""
    # The old driver goes first, since closing OpenAL would also unset a newer context.
    use_driver("silent")
    return _open_first_driver()


def describe_device() -> str:
    open_device()
    tried = ", ".join(_TITLES[name] for name in _DRIVERS)
    return _TITLES.get(driver_name(), f"none (tried {tried})")


def _open_first_driver() -> bool:
    for name in _DRIVERS:
        # Each driver fails in a way of its own, with no common base but this.
        with suppress(Exception):
            use_driver(name)
            return True
    return False
