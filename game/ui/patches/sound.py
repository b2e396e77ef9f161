"""Choosing pyglet's sound driver while the game runs, where pyglet chooses once, on import."""

from contextlib import suppress
from ctypes import byref, c_int
from importlib import import_module
from typing import Any

from pyglet.media import drivers
from pyglet.media.drivers.base import AbstractAudioPlayer

_ALC_CONNECTED = 0x313


def use_driver(name: str) -> None:
    """Put a new driver in place of the present one. If this raises, the present one stays."""
    driver = import_module(f"{drivers.__name__}.{name}").create_audio_driver()
    before, drivers._audio_driver = drivers._audio_driver, driver
    # A driver whose device is gone fails in a way of its own.
    with suppress(Exception):
        before.delete()


def driver_name() -> str:
    """As `use_driver` takes it."""
    module = type(drivers._audio_driver).__module__
    return module.removeprefix(f"{drivers.__name__}.").partition(".")[0]


def is_disconnected() -> bool:
    """OpenAL raises nothing when its device goes, and pyglet never asks it."""
    if driver_name() != "openal":
        return False
    driver: Any = drivers._audio_driver
    alc, device = import_module(f"{drivers.__name__}.openal.lib_alc"), driver.device._al_device
    connected = c_int(1)
    alc.alcGetIntegerv(device, _ALC_CONNECTED, 1, byref(connected))
    # Apple's OpenAL lacks this query. Its error is cleared, or pyglet would raise it later.
    alc.alcGetError(device)
    return not connected.value


def never_resynchronise() -> None:
    """pyglet cuts and pads sound to keep it in step with a video, and each cut clicks."""
    AbstractAudioPlayer.audio_desync_time_minor = 1e6
    AbstractAudioPlayer.audio_desync_time_critical = 1e6
