"""The catalogues that come with the game."""

import polib
import pytest

import languages
from game.files.languages.codes import ENGLISH, SHIPPED
from game.files.languages.entries import fault_of, fields_in, forms_of, plural_rule

CODES = sorted(SHIPPED.keys() - {ENGLISH})


def test_each_catalogue_is_offered():
    assert sorted(path.stem for path in languages.LOCALE.glob("*.po")) == CODES


@pytest.mark.parametrize("code", CODES)
def test_it_is_compiled_and_each_translation_has_its_fields_and_plurals(code):
    compiled = languages.catalogue_path(code).with_suffix(".mo").read_bytes()
    is_current = compiled == languages.compiled(languages.read(code))
    assert is_current, "Run `python3 build/dev.py languages`."
    catalogue = polib.pofile(languages.catalogue_path(code).read_text("utf-8"))
    plurals, _formula = plural_rule(catalogue.metadata["Plural-Forms"])
    for entry in (one for one in catalogue if any(forms_of(one))):
        assert fault_of(entry, plurals) == "", entry.msgid
        needed = _names(entry.msgid) | _names(entry.msgid_plural)
        # A form that is for one number alone may spell it out.
        optional = {"count"} if entry.msgid_plural else set()
        assert all(needed - optional <= _names(form) for form in forms_of(entry)), entry.msgid


def test_the_template_and_each_catalogue_have_the_texts_that_the_game_has():
    texts = {
        (one.context, one.id[0] if one.pluralizable else one.id) for one in languages.extracted()
    }
    for path in languages.LOCALE.glob("*.po*"):
        entries = {(one.msgctxt, one.msgid) for one in polib.pofile(path.read_text("utf-8"))}
        assert entries == texts - {(None, "")}, "Run `python3 build/dev.py languages`."


def _names(text):
    return {field.strip("{}").split(":")[0].split("!")[0] for field in fields_in(text)}
