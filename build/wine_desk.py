"""`Desk`, the window driver, for the Windows executable under Wine."""

import ctypes
import re
import subprocess

from PIL import Image

from desk import Desk
from distribution.wine import PROGRAM, WINE

_ALL_PLANES = ctypes.c_ulong(-1)
_WHOLE_PIXELS = 2


class _XImage(ctypes.Structure):
    """The first fields of Xlib's structure."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("width", "height", "xoffset", "format")),
        ("data", ctypes.c_void_p),
    )


class WineDesk(Desk):
    def __init__(self, display: str, *arguments: str, home: str) -> None:
        command = [*WINE, str(PROGRAM)]
        super().__init__(display, *arguments, command=command, variables={"GRIDBRAWL_HOME": home})

    def picture(self) -> Image.Image:
        """Wine draws the frame in a hidden window, and under Xvfb never copies it to the screen."""
        width, height = super().picture().size
        tree = subprocess.check_output(
            ["xwininfo", "-display", self._display, "-root", "-tree"], text=True
        )
        (hidden,) = re.findall(rf"(0x\w+) .* {width}x{height}\+0\+0 +\+-1\+-1", tree)

        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        xlib.XGetImage.restype = ctypes.POINTER(_XImage)
        display = ctypes.c_void_p(xlib.XOpenDisplay(self._display.encode()))
        window = ctypes.c_ulong(int(hidden, 16))
        frame = xlib.XGetImage(display, window, 0, 0, width, height, _ALL_PLANES, _WHOLE_PIXELS)
        pixels = ctypes.string_at(frame.contents.data, width * height * 4)
        xlib.XDestroyImage(frame)
        xlib.XCloseDisplay(display)
        return Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")
