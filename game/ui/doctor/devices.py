"""This machine's graphics, sound and pads, in words for a bug report."""

from collections.abc import Callable

import pyglet

from game.ui.launch import load_opengl, needing_opengl


def display() -> list[str]:
    return [
        f"{screen.width} by {screen.height}, scale {screen.get_scale():.0%}"
        for screen in pyglet.display.get_display().get_screens()
    ]


def opengl() -> list[str]:
    """Asks for the same context as the game does, in a window that is never shown."""
    load_opengl()
    with needing_opengl():
        config = pyglet.gl.Config(major_version=3, minor_version=3)  # type: ignore[abstract]
        window = pyglet.window.Window(64, 64, visible=False, config=config)
    try:
        info = window.context.get_info()
        return [f"{info.get_version_string()}, {info.get_renderer()}, {info.get_vendor()}"]
    finally:
        window.close()


def sound() -> list[str]:
    from game.ui.sound.device import describe_device

    return [describe_device()]


def pads() -> list[str]:
    from game.ui.controls.pads import Pads

    return Pads.describe() or ["none"]


DEVICES: dict[str, Callable[[], list[str]]] = {
    "Display": display,
    "OpenGL": opengl,
    "Sound": sound,
    "Pads": pads,
}
