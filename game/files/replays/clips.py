"""Clips: animated GIFs of bounded size, in the `clips/` folder."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from game.files.places import home
from game.files.saving import save_whole

_TRANSPARENT = 255
_LEAVE_IN_PLACE = 1
"""GIF's disposal method for a frame that the next one is drawn over."""
_TRAILER = b";"
_HEAD_START = 0.2
"""The share of the bytes that may be used ahead of time."""
_WHERE_ZERO = [255] + [0] * 255


class GifEncoder:
    """Stores only the pixels that change. It drops frames rather than outgrow `max_bytes`."""

    def __init__(self, frames: int, frame_milliseconds: int, max_bytes: int) -> None:
        """`frames` is how many will be added. The first is stored whatever its size."""
        self._frames, self._milliseconds, self._max_bytes = frames, frame_milliseconds, max_bytes
        self._added = 0
        self._data = bytearray()
        self._shown: Image.Image | None = None
        self._delay_at = 0
        """Where in the data the newest frame's delay is."""
        self.dropped = 0

    def add(self, picture: Image.Image) -> None:
        """Takes RGB pictures of one size."""
        self._added += 1
        block = self._encode(picture)
        share = _HEAD_START + (1 - _HEAD_START) * min(1, self._added / self._frames)
        if block and self._shown and len(self._data) + len(block) >= share * self._max_bytes:
            self.dropped += 1
            block = b""
        if not block:
            self._prolong()
            return
        if not self._data:
            header, _ = GifImagePlugin.getheader(Image.new("P", picture.size), info={"loop": 0})
            self._data += b"".join(header)
        # A frame starts with its graphic control extension: four bytes, and then the delay.
        self._delay_at = len(self._data) + 4
        self._data += block
        self._shown = picture

    def finish(self) -> bytes:
        return bytes(self._data) + _TRAILER

    def _encode(self, picture: Image.Image) -> bytes:
        """The frame that turns what is shown into this picture. Empty if they are the same."""
        corner, unchanged = (0, 0), None
        if self._shown:
            difference = ImageChops.difference(picture, self._shown)
            if not (box := difference.getbbox()):
                return b""
            red, green, blue = difference.crop(box).split()
            unchanged = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_WHERE_ZERO)
            picture, corner = picture.crop(box), box[:2]
        indexed = picture.quantize(_TRANSPARENT, Image.Quantize.FASTOCTREE)
        indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(3 * 256, b"\0"))
        if unchanged:
            indexed.paste(_TRANSPARENT, mask=unchanged)
        return b"".join(
            GifImagePlugin.getdata(
                indexed,
                corner,
                duration=self._milliseconds,
                transparency=_TRANSPARENT,
                disposal=_LEAVE_IN_PLACE,
                include_color_table=True,
            )
        )

    def _prolong(self) -> None:
        """Show the newest frame for one more frame's time. Delays are in hundredths of a second."""
        place = slice(self._delay_at, self._delay_at + 2)
        delay = int.from_bytes(self._data[place], "little") + self._milliseconds // 10
        self._data[place] = delay.to_bytes(2, "little")


def folder() -> Path:
    return home() / "clips"


def save_clip(gif: bytes, mode: str) -> Path:
    """Write a new file, and never over another. Raises OSError."""
    folder().mkdir(parents=True, exist_ok=True)
    stem = time.strftime(f"%Y-%m-%d_%H-%M-%S_{mode}")
    for number in count(1):
        path = folder() / f"{stem}{f'-{number}' if number > 1 else ''}.gif"
        with suppress(FileExistsError):
            save_whole(path, gif, replace=False)
            break
    return path
