"""A viewport that covers every pixel of the window, at any scale."""

from typing import cast

import arcade

Viewport = tuple[int, int, int, int]


class ExactViewportWindow(arcade.Window):
    """Mends a viewport that is a pixel short at a scale such as 125%, which blurs text.

    pyglet divides the framebuffer's size by the scale and rounds down. Arcade multiplies that
    by the scale and rounds down again.
    """

    @property
    def viewport(self) -> Viewport:
        return self.ctx.screen.viewport

    @viewport.setter
    def viewport(self, wanted: Viewport) -> None:
        if wanted == (0, 0, *self.get_size()):
            # With half a pixel more, Arcade's rounding down gives the exact size.
            size = ((pixels + 0.5) / self.scale for pixels in self.get_framebuffer_size())
            wanted = cast("Viewport", (0, 0, *size))
        self.ctx.screen.viewport = wanted
