"""Where lines end, in Chinese and in words."""

import pytest

from game.ui.draw import fonts, typesetting
from game.ui.draw.box import Box
from game.ui.draw.fonts import Face
from game.ui.draw.line_breaks import can_wrap


@pytest.fixture(autouse=True)
def _letters_as_wide_as_tall(monkeypatch):
    for module in fonts, typesetting:
        monkeypatch.setattr(module, "width_of", lambda text, _face, size: len(text) * size)
    yield
    for cached in fonts.wrapped, fonts.fitted, typesetting.fitted_paragraph:
        cached.cache_clear()


@pytest.mark.parametrize(
    "lines",
    [
        "一二三四五|六七",
        "一二三四|五。六",
        "一二三|四”）。五",
        "一二三四|（五六）",
        "一二三四|“五六”",
        "一二三四|五……六",
        "一二三|Enter|键",
        "一二三|12.5秒",
        "一二三|50%。",
        "A 一二三|四五",
    ],
)
def test_chinese_breaks_between_characters_but_keeps_punctuation_words_and_numbers(lines):
    assert fonts.wrapped(lines.replace("|", ""), Face.BODY, 1, 5) == lines.split("|")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("ab cd efg", ["ab cd", "efg"]),
        ("a 12\u00a0km", ["a", "12\u00a0km"]),
        ("a bc-de", ["a", "bc-de"]),
        ("abc-defg", ["abc-", "defg"]),
        ("abcdefg", ["abcde", "fg"]),
    ],
)
def test_words_break_at_spaces_and_are_split_only_when_wider_than_a_line(text, lines):
    assert fonts.wrapped(text, Face.BODY, 1, 5) == lines


def test_what_can_wrap():
    texts = "a b", "设置", "a\u00a0b", "好！", "Einstellungen"
    assert [can_wrap(text) for text in texts] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("text", "size"), [("Die Verbindung.", 12), ("Verbindungsfehler", 16), ("AB12CD34EF5", 16)]
)
def test_a_paragraph_shrinks_only_if_that_keeps_a_word_whole(text, size):
    assert typesetting.fitted_paragraph(text, Face.BODY, Box(0, 0, 140, 99), 16, 11, 1)[0] == size
