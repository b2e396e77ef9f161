"""Finds an installed font for letters that the game's own fonts lack.

FreeType has to be given one. DirectWrite and CoreText find such a font by themselves.
"""

import sys
import unicodedata
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p
from functools import cache, lru_cache
from typing import NamedTuple

import pyglet
from pyglet.font.base import FontException

_FINDS_ITS_OWN = sys.platform in {"win32", "darwin"}
_SEMIBOLD = 180


class SystemFace(NamedTuple):
    family: str
    weight: str


_ARABIC_FACE = SystemFace("Segoe UI", "bold") if sys.platform == "win32" else None
"""Named, because a word's letters are drawn one by one and must all come from one font."""


@lru_cache(maxsize=2000)
def system_face(cluster: str) -> SystemFace | None:
    """A font with all of these characters, if the game has to name one and there is one."""
    if _ARABIC_FACE and unicodedata.bidirectional(cluster[0]) == "AL":
        return _ARABIC_FACE
    face = None if _FINDS_ITS_OWN else matching_face(cluster)
    return face if face and _loads(face) else None


def matching_face(cluster: str) -> SystemFace | None:
    """Fontconfig's choice. Never a bitmap or colour font, which pyglet draws at one size only."""
    library = _fontconfig()
    codes = " ".join(f"{ord(sign):x}" for sign in cluster)
    query = f"sans-serif:bold:scalable=true:color=false:charset={codes}"
    pattern = c_void_p(library.FcNameParse(query.encode()))
    if not pattern:
        return None
    library.FcConfigSubstitute(None, pattern, 0)
    library.FcDefaultSubstitute(pattern)
    match = c_void_p(library.FcFontMatch(None, pattern, byref(c_int())))
    library.FcPatternDestroy(pattern)
    if not match:
        return None
    signs, family, weight, colour, outline = c_void_p(), c_char_p(), c_int(), c_int(), c_int()
    library.FcPatternGetCharSet(match, b"charset", 0, byref(signs))
    library.FcPatternGetString(match, b"family", 0, byref(family))
    library.FcPatternGetInteger(match, b"weight", 0, byref(weight))
    library.FcPatternGetBool(match, b"color", 0, byref(colour))
    library.FcPatternGetBool(match, b"outline", 0, byref(outline))
    name = (family.value or b"").decode(errors="replace")
    has_all = signs and all(library.FcCharSetHasChar(signs, ord(sign)) for sign in cluster)
    library.FcPatternDestroy(match)
    if has_all and outline.value and not colour.value:
        return SystemFace(name, "bold" if weight.value >= _SEMIBOLD else "normal")
    return None


@cache
def _loads(face: SystemFace) -> bool:
    try:
        pyglet.font.load(face.family, weight=face.weight)
    except (FontException, KeyError):  # pyglet knows only the usual weights and widths
        return False
    return True


@cache
def _fontconfig() -> CDLL:
    library = CDLL("libfontconfig.so.1")
    library.FcNameParse.restype = library.FcFontMatch.restype = c_void_p
    return library
