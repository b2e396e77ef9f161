from gettext import NullTranslations

from game.text import message
from game.ui import language


class Comma(NullTranslations):
    def pgettext(self, context, text):
        return "," if context == "decimal sign" else text


def test_a_measure_has_the_languages_sign_and_a_value_to_type_keeps_its_point(monkeypatch):
    text = message("{seconds:g} s. At most {most}, {cells:,}", cells=2000, seconds=0.8, most=2.5)
    assert language.translated(text) == text == "0.8 s. At most 2.5, 2,000"
    monkeypatch.setattr(language, "_catalogue", Comma())
    assert language.translated(text) == "0,8 s. At most 2.5, 2\xa0000"
