"""Finds an installed font for letters that the game's own fonts lack.

FreeType has to be given one. DirectWrite and CoreText find such a font by themselves, but for
Chinese they go by the system's language and may pick Japanese forms, so that font is named.
"""

import sys
import unicodedata
from collections.abc import Callable
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p
from functools import cache, lru_cache
from typing import NamedTuple

import pyglet
from pyglet.font.base import FontException

from game.ui.draw.scripts import has_chinese

_FINDS_ITS_OWN = sys.platform in {"win32", "darwin"}
if not _FINDS_ITS_OWN:
    from game.ui.patches.freetype import patch_freetype

    patch_freetype()

_SEMIBOLD = 180
_CHINESE_ON_WINDOWS = "Microsoft YaHei", "Microsoft YaHei UI", "DengXian", "SimHei", "SimSun"
_CHINESE_ON_MACOS = "PingFang SC", "Hiragino Sans GB", "Heiti SC"
_CHINESE_ON_LINUX = (
    "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN,"
    "WenQuanYi Micro Hei,WenQuanYi Zen Hei,sans-serif:lang=zh-cn"
)
"""By name first, as Noto's Japanese face also claims the language."""
_SIMPLIFIED = "简体设戏"


class SystemFace(NamedTuple):
    family: str
    weight: str


class _Found(NamedTuple):
    face: SystemFace
    has: Callable[[str], bool]


_ARABIC_FACE = SystemFace("Segoe UI", "bold") if sys.platform == "win32" else None
"""Named, because a word's letters are drawn one by one and must all come from one font."""


def chinese_face() -> SystemFace | None:
    """The installed font for Simplified Chinese, if there is one. It needs no window."""
    found = _chinese()
    return found.face if found else None


@cache
def _chinese() -> _Found | None:
    if not _FINDS_ITS_OWN:
        return _match(_CHINESE_ON_LINUX, _SIMPLIFIED)
    if sys.platform == "darwin":
        # Every macOS has Chinese. PingFang's heaviest weight is semibold.
        family = next(filter(pyglet.font.have_font, _CHINESE_ON_MACOS), _CHINESE_ON_MACOS[0])
        return _Found(SystemFace(family, "semibold"), lambda _: True)
    family = next(filter(pyglet.font.have_font, _CHINESE_ON_WINDOWS), "")
    return _Found(SystemFace(family, "bold"), lambda _: True) if family else None


@lru_cache(maxsize=4000)
def chinese_face_for(cluster: str) -> SystemFace | None:
    """The font for Chinese, if it can draw these characters."""
    found = _chinese()
    return found.face if found and found.has(cluster) and _loads(found.face) else None


@lru_cache(maxsize=2000)
def system_face(cluster: str) -> SystemFace | None:
    """A font with all of these characters, if the game has to name one and there is one."""
    if _ARABIC_FACE and unicodedata.bidirectional(cluster[0]) == "AL":
        return _ARABIC_FACE
    if has_chinese(cluster) and (chinese := chinese_face_for(cluster)):
        return chinese
    face = None if _FINDS_ITS_OWN else matching_face(cluster)
    return face if face and _loads(face) else None


def matching_face(cluster: str) -> SystemFace | None:
    found = _match("sans-serif", cluster)
    return found.face if found else None


def _match(wanted: str, sample: str) -> _Found | None:
    """Fontconfig's choice. Never a bitmap or colour font, which pyglet draws at one size only."""
    library = _fontconfig()
    codes = " ".join(f"{ord(sign):x}" for sign in sample)
    query = f"{wanted}:bold:scalable=true:color=false:charset={codes}"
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
    # A counted reference to a set that fontconfig keeps anyway.
    signs = c_void_p(library.FcCharSetCopy(signs))
    library.FcPatternDestroy(match)

    def has(text: str) -> bool:
        return all(library.FcCharSetHasChar(signs, ord(sign)) for sign in text)

    if signs and has(sample) and outline.value and not colour.value:
        return _Found(SystemFace(name, "bold" if weight.value >= _SEMIBOLD else "normal"), has)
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
    library.FcCharSetCopy.restype = c_void_p
    return library
