"""Bytes that are not Unicode: the rest works, the player is warned, and no writer loses them."""

import codecs
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.editor.document import MapDocument
from game.files.editing.line_edit import with_line_edits
from game.files.problems import FileError
from game.files.reading.plain_text import MAX_BYTES
from game.files.rules.challenges import read_challenge
from game.files.rules.loading import load_rules
from game.files.settings import load_settings, save_settings

ADVICE = "cannot be read; save the file as UTF-8"
WORD = "Арена".encode("cp1251")
MAP = b"arena:\n  map: |\n" + b"    ......\n" * 6


@pytest.mark.parametrize(
    ("head", "name", "place"),
    [
        (b"name: " + WORD, "\ufffd" * 5, "line 1: some characters here"),
        (b"name: Zo\xc3\xab\r# caf\xe9", "Zoë", "line 2: some characters here"),
        (codecs.BOM_UTF8 + b"name: A\n#\xe9\n#\xe9", "A", "2: some characters here and on line 3"),
        (b"name: A" + b"\n#\xe9" * 9, "A", "on lines 3, 4, 5, 6, 7 and 3 more"),
    ],
)
def test_the_rest_works_and_a_warning_names_the_line(load, head, name, place):
    rules, (warning,) = load(head + b"\narena:\n  width: 21\n")
    assert (rules.name, rules.arena.width) == (name, 21)
    assert warning.endswith(f"{place} {ADVICE}")


def test_utf_16_that_is_cut_short_is_warned_of(load):
    rules, (warning,) = load("name: Zoë\n# end".encode("utf-16")[:-1])
    assert rules.name == "Zoë"
    assert "line 2" in warning


def test_a_replacement_character_that_was_typed_is_text(load):
    assert load("name: a\ufffd").warnings == []


@pytest.mark.parametrize("data", [b"arena:\n\xa0\xa0width: 21", b"name: \x93a: b\x94"])
def test_an_error_names_the_encoding_first(refusal, data):
    assert ADVICE in refusal(data).problems[0].cause


def test_bytes_pass_the_checks_of_a_file():
    with pytest.raises(FileError, match="pasted: it is larger than 1 MB"):
        load_rules(Path("pasted"), data=b" " * (MAX_BYTES + 1))
    with pytest.raises(FileError, match="pasted, line 1: this is not plain text"):
        load_rules(Path("pasted"), data=b"name: \x1b")


def test_a_scenario_warns(tmp_path, capsys):
    path = tmp_path / "fall.yaml"
    path.write_bytes(
        b"# caf\xe9\n"
        + Path(__file__).parents[1].joinpath("scenarios/paint-fall.yaml").read_bytes()
    )
    assert main(["scenario", str(path)]) == 0
    assert capsys.readouterr().err == f"{path}, line 1: some characters here {ADVICE}\n"


def test_a_challenge_warns(tmp_path):
    path, stored = tmp_path / "own.yaml", Path(__file__).parent / "formats" / "challenge-1.yaml"
    path.write_bytes(b"# caf\xe9\n" + stored.read_bytes())
    assert read_challenge(path).warnings == (f"{path}, line 1: some characters here {ADVICE}",)


@pytest.mark.parametrize(
    "form",
    [
        b"name: %(word)s\r\nmusic_volume: %(volume)d\r\n",
        b"name: Zo\xc3\xab\nmusic_volume: %(volume)d  # %(word)s \xe9\x80\n",
        b"{name: %(word)s, music_volume: %(volume)d}",
    ],
)
def test_changing_the_volume_changes_only_the_volume_and_keeps_one_original(home, form):
    path, original = home / "settings.yaml", form % {b"word": WORD, b"volume": 10}
    path.write_bytes(original)
    settings, message = load_settings()
    assert ADVICE in message
    for volume in (20, 30):
        save_settings(replace(settings, music_volume=volume), since=settings)
    assert path.read_bytes() == form % {b"word": WORD, b"volume": 30}
    assert [one.read_bytes() for one in home.glob("settings.yaml.*")] == [original]


def test_a_new_name_replaces_an_unreadable_one_and_the_comment_stays(home):
    (home / "settings.yaml").write_bytes(b"name: " + WORD + b"  # caf\xe9\n")
    save_settings(replace(load_settings()[0], name="Zoë"))
    assert (home / "settings.yaml").read_bytes() == b'name: "Zo\xc3\xab"  # caf\xe9\n'


def test_settings_that_are_written_anew_leave_out_what_could_not_be_read(home):
    original = b"<<: {music_volume: 10}\nname: " + WORD
    (home / "settings.yaml").write_bytes(original)
    save_settings(replace(load_settings()[0], music_volume=20))
    settings, message = load_settings()
    assert (settings.name, settings.music_volume, message) == ("", 20, "")
    assert (home / "settings.yaml.backup-1").read_bytes() == original


def test_the_editor_warns_and_keeps_each_different_original(tmp_path):
    path = tmp_path / "mine.yaml"
    for number, word in enumerate((WORD, b"caf\xe9"), 1):
        path.write_bytes(original := b"name: " + word + b"\n" + MAP)
        document = MapDocument.open(path)
        assert ADVICE in document.warnings[0]
        for column in (0, 1):
            document.drawing.put((column, 0), "#")
            assert document.save() == path
        assert path.read_bytes() == original.replace(b"..", b"##", 1)
        assert f"mine.yaml.original-{number}" in document.note
        assert (tmp_path / f"mine.yaml.original-{number}").read_bytes() == original


def test_an_edit_keeps_the_byte_order():
    def stored(text):
        return f"\ufeff{text}".encode("utf-16-be")

    assert with_line_edits(stored("a: 1"), ["a: 1"], ["a: 2"]) == stored("a: 2")
