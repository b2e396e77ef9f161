"""Drawing a few seconds of a replay off screen, into a GIF."""

from game.files.replays.clips import GifEncoder
from game.session.playback import Playback
from game.sim.ticks import TICK_SECONDS, TICKS_PER_SECOND
from game.ui.draw.canvas import Canvas
from game.ui.draw.offscreen import Offscreen
from game.ui.running.stage_holder import StageHolder
from game.ui.widgets import FOOTER_HEIGHT

SIZE = 720, 480
SECONDS = 6
MAX_BYTES = 7_900_000
_AFTER_THE_END = TICKS_PER_SECOND
"""Frames added to a clip that ends with the replay, for the last tick's effects to play out."""


class ClipRenderer:
    """The seconds up to a playback's position, a frame to a tick. The playback is left as it is."""

    def __init__(self, screen_canvas: Canvas, playback: Playback) -> None:
        end = min(playback.length, max(playback.position, TICKS_PER_SECOND))
        start = max(0, end - SECONDS * TICKS_PER_SECOND)
        self._frames = end - start + (_AFTER_THE_END if end == playback.length else 0)
        self._drawn = 0
        self._holder = StageHolder(playback.fork(start))
        self._holder.stage.cut()
        self._offscreen = Offscreen(screen_canvas.window, SIZE)
        self.encoder = GifEncoder(self._frames, round(1000 * TICK_SECONDS), MAX_BYTES)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._drawn / self._frames

    def add_frame(self) -> None:
        self._holder.advance(TICK_SECONDS)
        self.encoder.add(self._offscreen.picture(self._draw))
        self._drawn += 1

    def close(self) -> None:
        self._offscreen.close()

    def _draw(self, canvas: Canvas) -> None:
        self._holder.stage.draw(canvas, clear_below=-FOOTER_HEIGHT)
        self._holder.draw_feed(canvas)
