"""Messages are English as they are, and can be made again in another language."""

import pickle
from gettext import NullTranslations

import pytest

from game.text import context_message, joined, message, plural_message
from game.ui import language


class Bracketed(NullTranslations):
    def gettext(self, text):
        return text if text.startswith("{_0}") else f"[{text}]"

    def ngettext(self, one, many, count):
        return f"[{one if count % 10 == 1 else many}]"

    def pgettext(self, context, text):
        return f"[{context}: {text}]"


@pytest.fixture(autouse=True)
def bracketed():
    language.use(Bracketed())
    yield
    language.use(NullTranslations())


def test_a_message_is_english_until_it_is_translated():
    kills = plural_message("{count} kill", "{count} kills", 21)
    line = message("{name} has {score}.", name="{Ann}", score=kills)
    assert line == "{Ann} has 21 kills."
    assert language.translated(line) == "[{Ann} has [21 kill].]"
    assert language.translated("Ann") == "Ann"


def test_a_message_survives_an_exception_and_another_process():
    error = ValueError(joined([message("No."), context_message("verb", "Play")]))
    assert str(error) == "No. Play"
    assert language.translated(str(pickle.loads(pickle.dumps(error)))) == "[No.] [verb: Play]"
