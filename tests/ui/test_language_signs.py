from gettext import NullTranslations

from game.party.messages import Notice
from game.party.wording import notice_text
from game.text import joined, message
from game.ui import language


class Comma(NullTranslations):
    def pgettext(self, context, text):
        return "," if context == "decimal sign" else text


def test_a_measure_has_the_languages_sign_and_a_value_to_type_keeps_its_point(monkeypatch):
    text = message("{seconds:g} s. At most {most}, {cells:,}", cells=2000, seconds=0.8, most=2.5)
    assert language.translated(text) == text == "0.8 s. At most 2.5, 2,000"
    monkeypatch.setattr(language, "_catalogue", Comma())
    assert language.translated(text) == "0,8 s. At most 2.5, 2\xa0000"


def test_joined_chinese_sentences_have_no_space_between_them():
    assert (
        language.translated(joined(["一。", "二。", "Three.", "Four."])) == "一。二。Three. Four."
    )


def test_a_notice_translates_the_games_own_names_alone(monkeypatch):
    catalogue = NullTranslations()
    catalogue.gettext = lambda text: text.replace("Player", "Spieler")
    monkeypatch.setattr(language, "_catalogue", catalogue)
    notice = notice_text(Notice("renamed", ("Player 2", "Player X")))
    assert language.translated(notice) == "Spieler 2 is now Player X."
