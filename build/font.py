"""Make the display font, resources/font/display.ttf, from the paths in assets/font_strokes.py.

Also make glyphs.png from that font, for pictures that are drawn without a font renderer.
Run `python3 build/dev.py font` after changing a path.
"""

# ruff: noqa: RUF001

import json
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

import pathops
from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import newTable
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from assets.font_strokes import (
    ACCENTS,
    ALIASES,
    CYRILLIC,
    DIGITS,
    FINE_MARKS,
    LETTERS,
    MARKS,
    MORE_LATIN,
)
from project import ROOT

FILE = ROOT / "resources" / "font" / "display.ttf"
SHEET = FILE.with_name("glyphs.png")
FAMILY = "Gridbrawl"
"""One word: DirectWrite files a family under another name if it ends in a width or weight."""

EM, CAPITAL, ASCENT, DESCENT = 1000, 680, 980, 220
_PEN, _FINE_PEN = 162, 116
_SCALE = (CAPITAL - _PEN) / 100
_STRETCH = 1.17
"""Wide letters keep their holes open at small sizes."""
_SPACE, _DIGIT = 320, 630
_OGONEK = "\N{COMBINING OGONEK}"
_SMALL_LETTERS = [sign for sign in map(chr, range(0x500)) if sign.islower()]
_MISSING = "M0 0H56V100H0Z"

_SHEET_SIGNS = [sign for sign in map(chr, range(32, 127)) if not sign.islower()]
_SHEET_EM, _SHEET_BASELINE, _SHEET_HEIGHT = 72, 54, 64
"""In pixels. The height is twice that of the largest text in a picture."""

# The gap on each side of a sign. Round and slanting sides need less, as they leave space already.
_GAP = 62
_LEFT_GAPS = {**dict.fromkeys("CGOQSZŒЄЗФЧЭЯ", 48), **dict.fromkeys("AJTVWXYÆДЖЛУЪ", 22)}
_RIGHT_GAPS = {
    **dict.fromkeys("BDEGOSZÆÐŒẞБЗФЭЮ", 48),
    **dict.fromkeys("ACFKLPQRTVWXYГҐДЄЖКУЦЩЪЬ", 26),
}


def outline(path: str, pen: int) -> Any:
    """What the pen covers, as clockwise contours that never overlap, in the font's units."""
    shape = pathops.Path()
    to_units = _SCALE * _STRETCH, 0, 0, -_SCALE, 0, CAPITAL - _PEN / 2
    parse_path(path, TransformPen(shape.getPen(), to_units))
    shape.stroke(pen, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 1)
    shape.convertConicsToQuads()
    shape.simplify(clockwise=True)
    return shape


def glyph(sign: str, shape: Any) -> tuple[Any, tuple[int, int]]:
    """The shape as a glyph, with its advance and its left gap."""
    left, _, right, _ = shape.bounds
    letter = unicodedata.normalize("NFD", sign)[:1]
    gap = _LEFT_GAPS.get(letter, _GAP)
    advance = round(gap + right - left + _RIGHT_GAPS.get(letter, _GAP))
    if sign in DIGITS:
        # All of one width, so that a running clock holds still.
        gap, advance = (_DIGIT - right + left) / 2, _DIGIT
    pen = TTGlyphPen(None)
    shape.draw(TransformPen(pen, (1, 0, 0, 1, gap - left, 0)))
    drawn = pen.glyph()
    drawn.recalcBounds(None)
    return drawn, (advance, drawn.xMin)


def accented(shapes: dict[str, Any]) -> dict[str, Any]:
    """Every European capital that is one of the letters with one of the accents."""
    found = {}
    for sign in [*map(chr, range(0xC0, 0x21C)), *"ЙЎ"]:
        parts = unicodedata.normalize("NFD", sign)
        letter, mark = parts[0], parts[1:]
        if letter in LETTERS | CYRILLIC and mark in ACCENTS:
            left, _, right, _ = shapes[letter].bounds
            at_right = mark == _OGONEK and letter in "AE"
            middle = right - _PEN if at_right else (left + right) / 2
            accent = outline(ACCENTS[mark], _FINE_PEN).transform(translateX=middle)
            found[sign] = pathops.op(shapes[letter], accent, pathops.PathOp.UNION, clockwise=True)
    return found


def _name(sign: str) -> str:
    return str(UV2AGL.get(ord(sign), f"uni{ord(sign):04X}"))


def write(file: Path) -> None:
    paths = LETTERS | MORE_LATIN | CYRILLIC | DIGITS | MARKS
    shapes = {sign: outline(path, _PEN) for sign, path in paths.items()}
    shapes |= {sign: outline(path, _FINE_PEN) for sign, path in FINE_MARKS.items()}
    shapes |= accented(shapes)
    glyphs = {
        ".notdef": glyph("", outline(_MISSING, _FINE_PEN)),
        "space": (TTGlyphPen(None).glyph(), (_SPACE, 0)),
        **{_name(sign): glyph(sign, shapes[sign]) for sign in sorted(shapes)},
    }
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    names = {sign: _name(sign) for sign in [" ", *shapes]}
    names |= {sign: names[drawn] for sign, drawn in ALIASES.items()}
    names |= {small: names[small.upper()] for small in _SMALL_LETTERS if small.upper() in names}
    font.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    font.setupGlyf({name: drawn for name, (drawn, _) in glyphs.items()})
    font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in glyphs.items()})
    _describe(font)
    file.parent.mkdir(exist_ok=True)
    font.save(file)


def _describe(font: Any) -> None:
    """The tables by which FreeType, DirectWrite and CoreText find a font and set its lines."""
    # A fixed date, so that the same paths make the same file.
    date = timestampFromString("Thu Jan  1 00:00:00 2026")
    font.updateHead(created=date, modified=date)
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable(
        {
            "copyright": "The Gridbrawl developers, under the MIT licence",
            "familyName": FAMILY,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{FAMILY} Regular 1.000",
            "fullName": FAMILY,
            "version": "Version 1.000",
            "psName": f"{FAMILY}-Regular",
        }
    )
    font.setupOS2(
        version=4,
        usWeightClass=400,
        fsType=0,  # free to embed
        fsSelection=0x40,  # regular
        ulCodePageRange1=0b10111,  # Western, Central European, Cyrillic and Turkish
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAPITAL,
        sxHeight=CAPITAL,
    )
    font.setupPost()
    smoothing = font.font["gasp"] = newTable("gasp")
    smoothing.gaspRange = {0xFFFF: 0x0A}  # in both directions, at every size


def write_sheet(font_file: Path, sheet_file: Path) -> None:
    """The ASCII glyphs in one row. The PNG's `columns` text has each one's left and right edge."""
    face = ImageFont.truetype(font_file, _SHEET_EM, layout_engine=ImageFont.Layout.BASIC)
    edges = [0, *accumulate(round(face.getlength(sign)) for sign in _SHEET_SIGNS)]
    columns = {sign: edges[index : index + 2] for index, sign in enumerate(_SHEET_SIGNS)}
    sheet = Image.new("L", (edges[-1], _SHEET_HEIGHT))
    for sign, (left, _) in columns.items():
        ImageDraw.Draw(sheet).text((left, _SHEET_BASELINE), sign, 255, face, anchor="ls")
    texts = PngInfo()
    texts.add_text("columns", json.dumps(columns))
    # Six greys are enough before shrinking, and make a smaller file.
    sheet.point(lambda grey: round(grey / 51) * 51).save(sheet_file, pnginfo=texts, optimize=True)


if __name__ == "__main__":
    write(FILE)
    write_sheet(FILE, SHEET)
