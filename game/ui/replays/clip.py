"""Drawing a few seconds of a replay off screen, into a GIF."""

from typing import Any, cast

import arcade
from PIL import Image
from pyglet.math import Mat4

from game.files.replays.clips import GifEncoder
from game.session.playback import Playback
from game.sim.ticks import TICK_SECONDS, TICKS_PER_SECOND
from game.ui.draw.canvas import Canvas
from game.ui.running.stage_holder import StageHolder
from game.ui.theme import INK, Colour
from game.ui.widgets import FOOTER_HEIGHT

SIZE = 720, 480
SECONDS = 6
MAX_BYTES = 7_900_000
_AFTER_THE_END = TICKS_PER_SECOND
"""Frames added to a clip that ends with the replay, for the last tick's effects to play out."""


class _OffscreenWindow:
    """Stands in for the window under a canvas, with a framebuffer of the clip's size."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self.texture = window.ctx.texture(SIZE)
        self.framebuffer = window.ctx.framebuffer(color_attachments=[self.texture])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._window, name)

    @property
    def projection(self) -> Mat4:
        return cast(Mat4, self._window.projection)

    @projection.setter
    def projection(self, projection: Mat4) -> None:
        self._window.projection = projection

    def get_framebuffer_size(self) -> tuple[int, int]:
        return SIZE

    def clear(self, colour: Colour) -> None:
        self.framebuffer.clear(color=colour)


class ClipRenderer:
    """The seconds up to a playback's position, a frame to a tick. The playback is left as it is."""

    def __init__(self, screen_canvas: Canvas, playback: Playback) -> None:
        end = min(playback.length, max(playback.position, TICKS_PER_SECOND))
        start = max(0, end - SECONDS * TICKS_PER_SECOND)
        self._frames = end - start + (_AFTER_THE_END if end == playback.length else 0)
        self._drawn = 0
        self._holder = StageHolder(playback.fork(start))
        self._holder.stage.cut()
        self._target = _OffscreenWindow(screen_canvas.window)
        self._canvas = Canvas(cast(arcade.Window, self._target))
        # A shaking picture changes every pixel, which makes the file several times as large.
        self._canvas.calm = True
        self.encoder = GifEncoder(self._frames, round(1000 * TICK_SECONDS), MAX_BYTES)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._drawn / self._frames

    def add_frame(self) -> None:
        self._holder.advance(TICK_SECONDS)
        with self._target.framebuffer.activate() as framebuffer:
            self._target.clear(INK)
            self._canvas.begin()
            self._holder.stage.draw(self._canvas, clear_below=-FOOTER_HEIGHT)
            self._holder.draw_feed(self._canvas)
            self._canvas.flush()
            pixels = framebuffer.read(components=4)
        # OpenGL's rows run from the bottom up.
        self.encoder.add(Image.frombytes("RGB", SIZE, pixels, "raw", "RGBX", 0, -1))
        self._drawn += 1

    def close(self) -> None:
        """Release the pictures that were scaled for the clip."""
        self._canvas.release_pictures()
