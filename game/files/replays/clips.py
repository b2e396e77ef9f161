"""Clips: animated GIFs of bounded size, in the `clips/` folder."""

import time
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from PIL import Image

from game.files.places import home
from game.files.saving import save_new


class GifEncoder:
    """Collects `frames` pictures. It leaves some out rather than outgrow `max_bytes`."""

    def __init__(self, frames: int, frame_milliseconds: int, max_bytes: int) -> None:
        self._frames, self._milliseconds, self._max_bytes = frames, frame_milliseconds, max_bytes
        self._pictures: list[Image.Image] = []

    def add(self, picture: Image.Image) -> None:
        # Pillow needs one free colour, to make the pixels that have not changed transparent.
        self._pictures.append(picture.quantize(255, Image.Quantize.FASTOCTREE))

    def finish(self) -> bytes:
        kept = self._frames
        while len(gif := self._encoded(kept)) > self._max_bytes and kept > 1:
            # Fewer frames differ more, so aim a little below the limit.
            kept = max(1, int(0.95 * kept * self._max_bytes / len(gif)))
        return gif

    def _encoded(self, kept: int) -> bytes:
        """This many of the pictures, evenly spaced, in the time of all of them."""
        starts = [number * self._frames // kept for number in range(kept + 1)]
        first, *others = (self._pictures[start] for start in starts[:-1])
        durations = [(stop - start) * self._milliseconds for start, stop in pairwise(starts)]
        gif = BytesIO()
        first.save(gif, "GIF", save_all=True, append_images=others, duration=durations, loop=0)
        return gif.getvalue()


def folder() -> Path:
    return home() / "clips"


def save_clip(gif: bytes, mode: str) -> Path:
    """Write a new file, and never over another. Raises OSError."""
    return save_new(folder(), time.strftime(f"%Y-%m-%d_%H-%M-%S_{mode}"), ".gif", gif)
