"""Linux's installed fonts, drawn as fontconfig means them to be.

pyglet opens the first face of a font collection whichever was matched, and the first of Noto's
is Japanese. It opens the file again for each size, ignores fontconfig's request to embolden a font
that has no bold, and colours each glyph in a Python loop, which is slow for a page of Chinese.
"""

from ctypes import POINTER, byref, c_int, c_long
from functools import cache
from os import fsencode
from typing import Any, cast

from pyglet.font import freetype_lib as ft
from pyglet.font.base import FontException
from pyglet.font.fontconfig import get_fontconfig
from pyglet.font.freetype import FreeTypeFace, FreeTypeFont, FreeTypeGlyphRenderer

_ADDED_WEIGHT = 1 / 32
"""As a share of the size."""

_embolden = ft._get_function("FT_Outline_Embolden", [POINTER(ft.FT_Outline), c_long], c_int)
_render = ft._get_function("FT_Render_Glyph", [ft.FT_GlyphSlot, c_int], c_int)


class _EmboldenedFace(FreeTypeFace):
    def get_glyph_slot(self, glyph_index: int) -> Any:
        face = cast("Any", self.ft_face).contents
        size = face.size.contents.metrics.y_ppem
        ft.FT_Load_Glyph(self.ft_face, glyph_index, ft.FT_LOAD_NO_BITMAP | ft.FT_LOAD_TARGET_LIGHT)
        _embolden(byref(face.glyph.contents.outline), round(64 * size * _ADDED_WEIGHT))
        _render(face.glyph, ft.FT_RENDER_MODE_NORMAL)
        return face.glyph.contents


@cache
def _opened(file: str, index: int, emboldened: bool) -> FreeTypeFace:
    face = ft.FT_Face()
    ft.FT_New_Face(ft.ft_get_library(), fsencode(file), index, byref(face))
    return _EmboldenedFace(face) if emboldened else FreeTypeFace(face)


def _load_matched_face(self: Any) -> None:
    match = get_fontconfig().find_font(self._name, self.size, self.weight)
    if not match or not match.file:
        raise FontException(f"Could not match font {self._name!r}")
    embolden = match._get_value(b"embolden")
    self.filename = match.file
    self.face = _opened(
        match.file, match._get_integer(b"index") or 0, bool(embolden and embolden.u.b)
    )


def _white_with_alpha(_self: object, alphas: Any, *_formats: str) -> bytes:
    pixels = bytearray(b"\xff" * 4 * len(alphas))
    pixels[3::4] = bytes(alphas)
    return bytes(pixels)


def patch_freetype() -> None:
    """Call this before a font is loaded."""
    setattr(FreeTypeFont, "_load_font_face_from_system", _load_matched_face)  # noqa: B010
    setattr(FreeTypeGlyphRenderer, "_expand_to_rgba", _white_with_alpha)  # noqa: B010
