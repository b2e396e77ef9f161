"""Names in any script are ordered, joined and given a font that has their letters."""

import sys

import pytest

from game.ui.draw import fonts
from game.ui.draw.fonts import Face
from game.ui.draw.scripts import visual_order
from game.ui.draw.system_fonts import matching_face


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Ja\u0308ger", "Jäger"),
        ("אבג", "גבא"),
        ("אב גד wins!", "דג בא wins!"),
        ("אב 12.5", "12.5 בא"),
        ("אב (ג)", "(ג) בא"),
        ("سلام", "\ufee1\ufefc\ufeb3"),
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),
        ("ب\u200cب", "\ufe8f\ufe8f"),
        ("ل\u200cب", "\ufe8f\ufedd"),
        ("\u0644\u200c\u0627", "\ufe8d\ufedd"),
        ("ب\u200d", "\ufe91"),
        ("\u200dب", "\ufe90"),
        ("\u0301a\u202ebc\ufe0f\ud800", "abc "),
    ],
)
def test_what_is_drawn_from_left_to_right(typed, drawn):
    assert "".join(cluster.text for cluster in visual_order(typed)) == drawn


@pytest.fixture
def ten_wide(monkeypatch):
    """Every character is ten pixels wide. The size 1 keeps these widths apart in the caches."""
    monkeypatch.setattr(fonts, "_advance", lambda text, *_: 10 * len(text))


@pytest.mark.usefixtures("ten_wide")
def test_a_heading_is_in_one_face_that_has_its_letters():
    for name in ("Jäger", "Łowca", "Şükrü", "Dvořák", "Снайпер 2", "¡Größe!"):
        assert fonts.runs_of(name, Face.DISPLAY, 1) == ((name, Face.DISPLAY, 0),)
    for name in ("Việt 2", "Ήρωας"):
        assert fonts.runs_of(name, Face.DISPLAY, 1) == ((name, Face.BODY, 0),)


@pytest.mark.usefixtures("ten_wide")
def test_right_to_left_letters_are_labels_of_their_own_and_the_caret_moves_left():
    assert [run.text for run in fonts.runs_of("אבג", Face.BODY, 1)] == ["ג", "ב", "א"]
    assert [fonts.caret_x("אבג", index, Face.BODY, 1) for index in range(4)] == [30, 20, 10, 0]


@pytest.mark.usefixtures("ten_wide")
def test_cutting_and_wrapping_keep_marks_with_their_letters():
    letter = "a\u0308"
    assert fonts.fitted(letter * 9, Face.BODY, 1, 50) == letter * 2 + "..."
    assert fonts.wrapped(letter * 5, Face.BODY, 1, 30) == [letter * 3, letter * 2]


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems find fonts by themselves")
def test_fontconfig_offers_only_a_font_that_has_the_letter():
    assert matching_face("Ж").family
    assert matching_face("\U000efff0") is None


def test_the_window_picks_and_plays_characters_named_in_any_script(open_game, home):
    names = "Снайпер", "Jäger", "弓箭手 😀", "שלום محمد"
    cast = "".join(f"  {name}: {{ability: dash}}\n" for name in names)
    (home / "config").mkdir(exist_ok=True)
    (home / "config" / "paint.yaml").write_text(f"characters:\n{cast}", encoding="utf-8")
    game = open_game()
    game.push("paint_for_2")
    game.wait_for("pick_characters")
    game.click_until("pick_spawn_cells", [(x, 265) for x in (200, 380, 560, 740)])
    game.wait_for("paint", pressing=["f", "k"])
    assert game.output() == ""
