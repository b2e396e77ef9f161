"""Installed fonts on Linux, with a fontconfig that knows only a collection made here."""

import os
import subprocess
import sys

import pytest
from fontTools.ttLib import TTCollection, TTFont

import font

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses FreeType")

CONFIG = """<fontconfig><dir>{0}</dir><cachedir>{0}/cache</cachedir><match target="font">
<edit name="embolden"><bool>true</bool></edit></match></fontconfig>"""
MEASURE = """
import pyglet
pyglet.options.shadow_window = False
from pyglet.font.freetype import FreeTypeFont, FreeTypeGlyphRenderer
from game.ui.patches.freetype import patch_freetype
for _ in range(2):
    loaded = FreeTypeFont("Second", 64, "bold", dpi=72)
    pixels = FreeTypeGlyphRenderer(loaded)._expand_to_rgba(b"ab", "R", "BGRA")
    print(loaded.name, loaded.get_glyph_slot("I").bitmap.width, pixels.hex())
    patch_freetype()
"""


def test_the_matched_face_of_a_collection_is_opened_and_emboldened(tmp_path):
    collection = TTCollection()
    collection.fonts = [TTFont(font.FILE), TTFont(font.FILE)]
    collection.fonts[1]["name"].removeNames(nameID=1)
    collection.fonts[1]["name"].setName("Second", 1, 3, 1, 0x409)
    collection.save(tmp_path / "both.ttc")
    collection.close()
    (config := tmp_path / "fonts.conf").write_text(CONFIG.format(tmp_path), encoding="utf-8")
    output = subprocess.check_output(
        [sys.executable, "-c", MEASURE],
        env=os.environ | {"FONTCONFIG_FILE": str(config)},
        cwd=font.ROOT,
        text=True,
    )
    before, after = map(str.split, output.splitlines())
    assert (before[0], after[0]) == (font.FAMILY, "Second")
    assert int(after[1]) > int(before[1])
    assert after[2] == before[2]
