"""A real window at the scales that Xft.dpi gives."""

import os
import subprocess
import sys

import pytest

from desk import ROOT, virtual_screen

MEASURE = """
import ctypes, sys
from pyglet.libs.x11 import xlib as x
link, text = x.XOpenDisplay(None), sys.argv[1].encode()
name, form = (x.XInternAtom(link, atom, False) for atom in (b"RESOURCE_MANAGER", b"STRING"))
data = (ctypes.c_ubyte * len(text))(*text)
x.XChangeProperty(link, x.XDefaultRootWindow(link), name, form, 8, 0, data, len(text))
x.XCloseDisplay(link)

import game.ui, arcade
from pyglet import gl
from game.ui.patches.viewport import ExactViewportWindow
for kind in arcade.Window, ExactViewportWindow:
    window = kind(400, 300, antialiasing=False, resizable=True)
    window._width, window._height = 503, 377
    window.show_view(arcade.View(window))
    window._on_resize(*window.get_size())
    viewport = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    print(window.scale, tuple(viewport[2:]) == window.get_framebuffer_size())
    window.close()
"""


@pytest.mark.parametrize("scale", [1.25, 1.5])
def test_the_viewport_covers_every_pixel(display, scale):
    with virtual_screen() as own:
        variables = {**os.environ, "DISPLAY": own}
        command = [sys.executable, "-c", MEASURE, f"Xft.dpi: {96 * scale:.0f}"]
        printed = subprocess.check_output(command, env=variables, cwd=ROOT, text=True)
    assert printed.splitlines() == [f"{scale} False", f"{scale} True"]
