"""A player's own translation: as editors save it, and with mistakes in it."""

import polib
import pytest

from game.files.languages.catalogues import (
    language_codes,
    language_name,
    load_catalogue,
    naming_faults,
    write_template,
)

GOOD = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#. A comment.
msgctxt "the name of this language"
msgid "English"
msgstr "Français"
msgid "{count} life"
msgid_plural "{count} lives"
msgstr[0] "{count} vie"
msgstr[1] "{count} vies"

#, fuzzy
msgid "Quit"
msgstr "Peut-être"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Vieux"

msgid "Back"
msgstr ""
"Arrière"
"""


@pytest.fixture
def save(home):
    def save(data, name="fr.po"):
        (home / "locale").mkdir(exist_ok=True)
        (home / "locale" / name).write_bytes(data if isinstance(data, bytes) else data.encode())

    return save


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("fr.po", GOOD),
        ("FR.po.txt", GOOD.replace("\n", "\r\n").encode("utf-8-sig")),
        ("fr.po", GOOD.encode("utf-16")),
        ("fr.po", GOOD.replace("utf-8", "CP1252").encode("cp1252")),
        ("fr.po", GOOD.replace("utf-8", "CHARSET")),
        ("fr.mo", polib.pofile(GOOD).to_binary()),
    ],
    ids=["plain", "notepad", "utf-16", "declared", "undeclared", "compiled"],
)
def test_it_is_offered_and_used(save, name, data):
    save(data, name)
    words, faults = load_catalogue("fr")
    assert (language_codes()[-1], language_name("fr"), faults) == ("fr", "Français", [])
    assert [words.gettext("Back"), words.gettext("Quit")] == ["Arrière", "Quit"]
    assert words.ngettext("{count} life", "{count} lives", 0) == "{count} vie"


def test_it_goes_over_the_shipped_one_and_has_its_plurals(save):
    shipped = load_catalogue("ru")[0]
    forms = "".join(f'msgstr[{index}] "{index}"\n' for index in range(3))
    save(f'msgid "Back"\nmsgstr "Прочь"\nmsgid "a"\nmsgid_plural "b"\n{forms}', "ru.po")
    words, faults = load_catalogue("ru")
    assert (words.gettext("Back"), words.ngettext("a", "b", 5), faults) == ("Прочь", "2", [])
    assert words.gettext("Choose") == shipped.gettext("Choose") != "Choose"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('msgstr "Salut', 'line 2: a text must stand between two " signs'),
        ("msgstr “Salut”", 'line 2: a text must stand between two " signs'),
        ('msgtsr "Salut"', "line 1: an entry must be a line of msgid"),
        ("", "line 1: an entry must be a line of msgid"),
        ('msgstr "{nom}"', "line 2: the English text has no {nom}"),
        ('msgstr "{}"', "line 2: the English text has no {}"),
        ('msgstr "{name.__class__}"', "line 2: the English text has no {name.__class__}"),
        ('msgstr "{name:9999999999}"', "line 2: the English text has no {name:9999999999}"),
        ('msgstr "{name"', "line 2: a curly bracket has no partner"),
        ('msgstr "\udce9"', "line 2: some characters here cannot be read"),
        (f'msgstr "{"a" * 3000}"', "line 2: the translation is too long"),
        (
            'msgid_plural "b"\nmsgstr[0] "c"',
            "line 3: this text needs exactly msgstr[0] ... msgstr[1]",
        ),
    ],
    ids=range(12),
)
def test_a_wrong_entry_is_named_and_costs_only_itself(save, lines, cause):
    save(f'msgid "Hi {{name}}"\n{lines}\n{GOOD}'.encode(errors="surrogateescape"))
    words, [fault] = load_catalogue("fr")
    assert fault.startswith(f"fr.po, {cause}")
    assert [words.gettext("Hi {name}"), words.gettext("Back")] == ["Hi {name}", "Arrière"]


@pytest.mark.parametrize("rule", ["EXPRESSION", "n", "1/(n-500)", "n >", "(" * 200 + "n"])
def test_a_wrong_plural_rule_costs_only_the_plurals(save, rule):
    save(GOOD.replace("(n > 1)", rule))
    words, [fault] = load_catalogue("fr")
    assert fault.startswith("fr.po, line 4: Plural-Forms: it must be a rule such as")
    assert (words.gettext("Back"), words.ngettext("{count} life", "many", 2)) == ("Arrière", "many")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("fr.po", b"#" * 1_000_001, "larger than 1 MB"),
        ("fr.po", rb"{\rtf1 msgid}", "rich text"),
        ("fr.mo", polib.pofile(GOOD).to_binary()[:40], "damaged"),
        ("fr.mo", GOOD, "no compiled translation"),
    ],
    ids=["huge", "rich", "cut", "text"],
)
def test_a_file_that_cannot_be_read_leaves_english(save, name, data, cause):
    save(data, name)
    words, [fault] = load_catalogue("fr")
    assert (words.gettext("Back"), language_name("fr")) == ("Back", "fr")
    assert fault.startswith(name) and cause in fault


def test_a_file_that_is_not_named_for_a_code_is_reported(save):
    save(GOOD, "french.po")
    assert naming_faults()[0].startswith("french.po: name it for its language's code")


def test_the_template_is_a_catalogue_to_start_from_and_is_never_overwritten(home):
    write_template()
    template = home / "locale" / "gridbrawl.pot"
    text = template.read_text("utf-8").replace('"Back"\nmsgstr ""', '"Back"\nmsgstr "Retour"')
    template.write_text(text, "utf-8")
    write_template()
    template.rename(template.with_name("fr.po"))
    words, faults = load_catalogue("fr")
    assert (words.gettext("Back"), faults, naming_faults()) == ("Retour", [], [])
