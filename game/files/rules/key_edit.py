"""Changing keys of a rules file that a person wrote. All else stays as it is, byte for byte."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.files.editing.line_edit import with_line_edits
from game.files.editing.originals import keep_if_not_unicode
from game.files.editing.yaml_edit import EditError, with_value
from game.files.problems import FileError
from game.files.reading.document import Document, open_document
from game.files.reading.plain_text import read_bytes
from game.files.rules.loading import load_rules
from game.files.saving import save_whole
from game.sim.games import Rules
from game.sim.interface import with_keys

Changes = Mapping[tuple[str, str], Any]
"""By section and key."""


def changes_between(old: Rules, new: Rules) -> Changes:
    return dict(_changes(old, new))


def save_changes(path: Path, mode: str, changes: Changes) -> Path | None:
    """Set these keys in the file as it now is. Returns a copy of it, if it is not Unicode.

    Raises FileError if the file or the result is unplayable, EditError or OSError. The file is then
    as it was.
    """
    data = read_bytes(path)
    edited = with_changes(path, data, mode, changes)
    kept = keep_if_not_unicode(path, data)
    save_whole(path, edited)
    return kept


def with_changes(path: Path, data: bytes, mode: str, changes: Changes) -> bytes:
    """The result is read back, and refused unless its rules differ in nothing else."""
    wanted = load_rules(path, mode, data=data).rules
    for (section, key), value in changes.items():
        wanted = with_keys(wanted, section, **{key: value})
    refusal: Exception = EditError("these keys cannot be changed alone")
    for reading in open_document(path, data).readings():
        try:
            with suppress(EditError):
                edited = _edited(data, reading, changes)
                # A key that the file leaves out may follow from a changed one. It is written too.
                followers = changes_between(load_rules(path, mode, data=edited).rules, wanted)
                edited = _edited(data, reading, {**changes, **followers})
                if load_rules(path, mode, data=edited).rules == wanted:
                    return edited
        except FileError as error:
            refusal = error
    raise refusal


def _edited(data: bytes, reading: Document, changes: Changes) -> bytes:
    text = "\n".join(reading.yaml_lines)
    for key, value in changes.items():
        is_whole = isinstance(value, float) and value.is_integer()
        text = with_value(text, key, int(value) if is_whole else value)
    return with_line_edits(data, reading.yaml_lines, text.split("\n"))


def _changes(old: Rules, new: Rules) -> Iterator[tuple[tuple[str, str], Any]]:
    for name, section in msgspec.structs.asdict(new).items():
        if isinstance(section, msgspec.Struct) and getattr(old, name):
            for key, value in msgspec.structs.asdict(section).items():
                if value != getattr(getattr(old, name), key):
                    yield (name, key), value
