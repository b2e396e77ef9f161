"""Putting a map into a rules file that a person wrote. All else stays as it is, byte for byte."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.files.editing.line_edit import with_line_edits
from game.files.editing.yaml_edit import EditError, with_rows, with_value
from game.files.problems import FileError
from game.files.reading.document import Document, open_document
from game.files.reading.spelling import folded
from game.files.rules.loading import load_rules
from game.sim.games import Rules
from game.sim.interface import renamed, with_keys

_SOURCE = Path("rules.yaml")
"""What messages call the bytes."""


def with_drawn_map(rules: Rules, rows: Sequence[str]) -> Rules:
    return with_keys(rules, "arena", map=tuple(rows), width=len(rows[0]), height=len(rows))


def theme_of(rules: Rules) -> str | None:
    """None in a game without themes."""
    return getattr(rules.arena, "theme", None)


def rules_in(data: bytes, mode: str) -> Rules:
    """The rules of a file with these bytes. Raises FileError."""
    return load_rules(_SOURCE, mode, data=data).rules


def with_map(
    data: bytes, mode: str, rows: Sequence[str], theme: str | None = None, name: str | None = None
) -> bytes:
    """The file with this map, and this theme and name if given. Raises EditError or FileError.

    The result is read back, and refused unless its rules differ in nothing else.
    """
    old, document = rules_in(data, mode), open_document(_SOURCE, data)
    wanted = with_drawn_map(renamed(old, name or old.name), rows)
    if theme:
        wanted = with_keys(wanted, "arena", theme=theme)
    for reading in document.readings():
        try:
            edited = with_line_edits(data, reading.yaml_lines, _edited(reading, old, wanted))
            if rules_in(edited, mode) == wanted:
                return edited
        except (EditError, FileError):
            continue
    raise EditError("the map cannot be changed alone")


def with_mode(data: bytes, mode: str) -> bytes:
    """The file with a `mode` key, so that it is for this game whatever it is called.

    Raises EditError or FileError.
    """
    rules = rules_in(data, mode)
    for reading in open_document(_SOURCE, data).readings():
        if folded(reading.word_at("mode")) == mode:
            return data
        with suppress(EditError, FileError):
            text = with_value("\n".join(reading.yaml_lines), ("mode",), mode)
            edited = with_line_edits(data, reading.yaml_lines, text.split("\n"))
            if load_rules(_SOURCE, data=edited).rules == rules:
                return edited
    raise EditError("the game cannot be named")


def _edited(reading: Document, old: Rules, new: Rules) -> list[str]:
    text = "\n".join(reading.yaml_lines)
    if new.arena.map != old.arena.map:
        text = with_rows(text, ("arena", "map"), new.arena.map or ())
        for side, cells in (("width", new.arena.width), ("height", new.arena.height)):
            if reading.word_at(f"arena.{side}") not in ("", str(cells)):
                text = with_value(text, ("arena", side), cells)
    if theme_of(new) != theme_of(old):
        text = with_value(text, ("arena", "theme"), theme_of(new))
    if new.name != old.name:
        text = with_value(text, ("name",), new.name)
    return text.split("\n")
