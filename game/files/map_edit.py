"""Putting a map into a rules file that a person wrote. All else stays as it is, byte for byte."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.problems import FileError, Problem
from game.files.reading.document import Document, open_document
from game.files.reading.plain_text import encoding_of
from game.files.rules_file import load_rules
from game.files.yaml_edit import EditError, with_rows, with_value
from game.sim.games import Rules
from game.sim.interface import renamed, with_keys

_LINE_END = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")


def with_drawn_map(rules: Rules, rows: Sequence[str]) -> Rules:
    return with_keys(rules, "arena", map=tuple(rows), width=len(rows[0]), height=len(rows))


def theme_of(rules: Rules) -> str | None:
    """None in a game without themes."""
    return getattr(rules.arena, "theme", None)


def rules_in(data: bytes, mode: str) -> Rules:
    """The rules of a file with these bytes. Raises FileError."""
    return _read(data, mode)[0]


def with_map(
    data: bytes, mode: str, rows: Sequence[str], theme: str | None = None, name: str | None = None
) -> bytes:
    """The file with this map, and this theme and name if given. Raises EditError or FileError.

    The result is read back, and refused unless its rules differ in nothing else.
    """
    old, document = _read(data, mode)
    wanted = with_drawn_map(renamed(old, name or old.name), rows)
    if theme:
        wanted = with_keys(wanted, "arena", theme=theme)
    for reading in document.readings():
        try:
            edited = _carried_over(data, reading.yaml_lines, _edited(reading, old, wanted))
            if rules_in(edited, mode) == wanted:
                return edited
        except (EditError, FileError, UnicodeError):
            continue
    raise EditError("the map cannot be changed alone")


def _read(data: bytes, mode: str) -> tuple[Rules, Document]:
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder, "rules.yaml")
            path.write_bytes(data)
            return load_rules(path, mode).rules, open_document(path)
    except OSError as error:
        cause = f"it cannot be checked ({error.strerror})"
        raise FileError([Problem(Path("rules.yaml"), None, "", "", cause)]) from None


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


def _carried_over(data: bytes, before: Sequence[str], after: Sequence[str]) -> bytes:
    """Make in the file the changes that were made to its lines as the reader had repaired them."""
    mark, encoding = encoding_of(data)
    errors = "surrogateescape" if encoding == "cp1252" else "strict"
    pieces = _LINE_END.split(data[len(mark) :].decode(encoding, errors))
    lines, ends = pieces[::2], pieces[1::2]
    if len(lines) != len(before):
        raise EditError("the file's lines cannot be told apart")
    usual_end = max(ends, key=ends[:100].count, default="\n")
    ends.append(usual_end)
    margins = {"": ""} | {
        _margin(read): _margin(typed)
        for read, typed in zip(before, lines, strict=True)
        if read.strip() and not read.lstrip().startswith("# ")
    }
    written: list[str] = []
    for kind, start, stop, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if kind == "equal":
            for number in range(start, stop):
                written += lines[number], ends[number]
            continue
        for line in after[first:last]:
            margin = max(filter(line.startswith, margins), key=len)
            written += margins[margin] + line[len(margin) :], usual_end
    return mark + "".join(written[:-1]).encode(encoding, errors)


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
