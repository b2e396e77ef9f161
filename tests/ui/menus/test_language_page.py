"""Choosing a language in Settings, and what follows at once."""

from gettext import NullTranslations

import pytest

from game.text import message
from game.ui.app import localization
from game.ui.app.localization import apply_language
from game.ui.controls.phones.messages import Choice, PadView
from game.ui.controls.phones.words import page_words, translated_view
from game.ui.language import _, current_language, ngettext, pgettext, use
from game.ui.menus import language_page
from tests.ui.fake_window import Sofa

FRENCH = """
msgid "Back"
msgstr "Retour"

msgid "{count} life"
msgid_plural "{other} lives"
msgstr[0] "{other} vie"
msgstr[1] "{other} vies"

msgid "Play"
msgid_plural "Plays"
msgstr[0] "{count} partie"
msgstr[1] "{count} parties"

msgctxt "seat"
msgid "Free"
msgid_plural "Free"
msgstr[0] "{count} libre"
msgstr[1] "{count} libres"
"""


@pytest.fixture(autouse=True)
def french(home, monkeypatch):
    monkeypatch.delenv("GRIDBRAWL_LANGUAGE")
    (home / "locale").mkdir()
    (home / "locale" / "fr.po").write_text(FRENCH)
    yield
    use(NullTranslations())


def test_a_players_own_language_is_chosen_by_keys():
    sofa = Sofa("Ann")
    sofa.push("settings", "language")
    for command in ("right", "down", "down", "down", "confirm"):
        sofa.tap(command)
    assert apply_language(sofa.window.settings.language) == []
    assert (sofa.button("back").label, sofa.button("fr").sign) == ("Retour", "check")


def test_a_phone_gets_every_text_of_its_view_translated():
    def view(text):
        return PadView("pad", "Back", "", text, (Choice("Back", text, text),), text, text)

    apply_language("fr")
    assert translated_view(view(message("Back"))) == view("Retour")
    assert page_words().language == "fr"


def test_a_plural_with_an_altered_english_text_falls_back():
    apply_language("fr")
    assert ngettext("{count} life", "{count} lives", 2) == "2 lives"


def test_a_plural_where_the_game_has_none_falls_back():
    apply_language("fr")
    assert (_("Play"), pgettext("seat", "Free")) == ("Play", "Free")


def test_chinese_with_no_font_stays_english_and_says_what_to_install(monkeypatch):
    for module in (localization, language_page):
        monkeypatch.setattr(module, "chinese_face", lambda: None)
    [advice] = apply_language("zh_CN")
    assert (current_language(), _("Back"), advice.isascii()) == ("en", "Back", True)
    assert "Install" in advice
    sofa = Sofa("Ann")
    sofa.push("settings", "language")
    assert sofa.button("zh_CN").label.isascii()
