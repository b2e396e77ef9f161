"""The display font matches its paths, and has what the screens rely on."""

import string

import polib
import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFont, ImageStat

import font
from game.simulate.heat_picture import lettered
from game.ui.draw.fonts import Face
from project import ROOT


@pytest.fixture(scope="module")
def shipped():
    with TTFont(font.FILE) as file:
        yield file


def areas(file):
    found = {}
    for name, glyph in file.getGlyphSet().items():
        glyph.draw(pen := AreaPen())
        found[name] = pen.value
    return found


def test_the_font_is_current(shipped, tmp_path):
    font.write(tmp_path / "fresh.ttf")
    with TTFont(tmp_path / "fresh.ttf") as fresh:
        # A point may round the other way on another processor.
        assert areas(fresh) == pytest.approx(areas(shipped), rel=0.005)
        for name, metrics in fresh["hmtx"].metrics.items():
            assert metrics == pytest.approx(shipped["hmtx"][name], abs=1)


def test_the_glyph_sheet_is_current(tmp_path):
    font.write_sheet(font.FILE, tmp_path / "fresh.png")
    with Image.open(tmp_path / "fresh.png") as fresh, Image.open(font.SHEET) as kept:
        assert fresh.info["columns"] == kept.info["columns"]
        # Another FreeType may shade an edge differently.
        assert ImageStat.Stat(ImageChops.difference(fresh, kept)).mean[0] < 1


def test_a_picture_takes_any_text():
    assert lettered("a\N{SNOWMAN}", 14) == lettered("A?", 14) != lettered("A", 14)
    assert lettered("", 14).getbbox() is None


def test_every_ascii_sign_has_clockwise_ink_within_the_line(shipped):
    names, ink = shipped.getBestCmap(), areas(shipped)
    for sign in string.ascii_letters + string.digits + string.punctuation:
        glyph = shipped["glyf"][names[ord(sign)]]
        assert ink[names[ord(sign)]] < 0, sign
        assert -font.DESCENT <= glyph.yMin < glyph.yMax <= font.ASCENT, sign


@pytest.mark.parametrize("face", [Face.DISPLAY, Face.BODY])
def test_the_faces_have_the_alphabets_of_europe(face):
    letters = (
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўäöüßáéíóúñãõâêôàçèëîïùûÿœæąćęłńśźżčďěňřšťůýžğış"
    )
    signs = letters + letters.upper() + "İ¿¡ªº«»„“”‘’–—…№\N{NO-BREAK SPACE}"
    assert [sign for sign in signs if not face.has(sign)] == []


def test_the_faces_have_every_letter_of_the_catalogues_but_chinese():
    files = [file for file in ROOT.glob("resources/locale/*.mo") if file.stem != "zh_CN"]
    assert files
    for file in files:
        texts = ((one.msgstr, *one.msgstr_plural.values()) for one in polib.mofile(str(file)))
        letters = filter(str.isalpha, set("".join(map("".join, texts))))
        lacking = [one for one in letters if not (Face.DISPLAY.has(one) and Face.BODY.has(one))]
        assert lacking == [], file.name


def test_digits_are_of_one_width():
    face = ImageFont.truetype(font.FILE, 100)
    assert len({face.getlength(digit) for digit in string.digits}) == 1


def test_the_longest_button_fits():
    assert ImageFont.truetype(font.FILE, 18).getlength("Change characters") <= 240
