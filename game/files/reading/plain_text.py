"""A file's bytes as text. They may be in any form of Unicode."""

import json
import os
import re
from pathlib import Path

from game.files.problems import FileError, Problem, file_error, first_few
from game.text import cause_of, message, plural_message

MAX_BYTES = 1_000_000
UNREAD = "\ufffd"
"""What stands in a text for bytes that are not Unicode."""
LINE_END = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")
TOO_LARGE = message("it is larger than {size} MB", size=MAX_BYTES // 10**6)

_RICH_TEXT = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How TextEdit's, WordPad's and Word's own files begin."""
_MAKE_IT_PLAIN = message(
    "this is rich text, not plain text; in TextEdit choose Format > Make Plain Text, "
    "in Word or WordPad save as Plain Text"
)
_MOST_LINES_NAMED = 5
_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def decode(data: bytes) -> str:
    """Any form of Unicode. Bytes that are not Unicode become UNREAD."""
    return data.decode(json.detect_encoding(data), "replace")


def is_unicode(data: bytes) -> bool:
    try:
        data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return False
    return True


def encoding_warnings(path: Path, data: bytes) -> list[Problem]:
    """One warning that names the lines with bytes that are not Unicode, if there are any."""
    if is_unicode(data):
        return []
    lines = LINE_END.split(decode(data))[::2]
    first, *others = (number for number, line in enumerate(lines, 1) if UNREAD in line)
    cause = message("some characters here cannot be read; save the file as UTF-8")
    if others:
        cause = plural_message(
            "some characters here and on line {lines} cannot be read; save the file as UTF-8",
            "some characters here and on lines {lines} cannot be read; save the file as UTF-8",
            len(others),
            lines=first_few([str(line) for line in others], _MOST_LINES_NAMED),
        )
    return [Problem(path, first, lines[first - 1], "", cause)]


def read_text(path: Path, data: bytes | None = None) -> str:
    """With every line ended by a line feed. Raises FileError.

    Given `data`, no file is read, and `path` only names the source in messages.
    """
    data = read_bytes(path) if data is None else _within_limit(path, data)
    if data.startswith(_RICH_TEXT):
        raise file_error(path, _MAKE_IT_PLAIN)
    text = LINE_END.sub("\n", decode(data))
    if strange := _NOT_TEXT.search(text):
        before, after = text[: strange.start()], text[strange.start() :]
        line = before.rpartition("\n")[2] + after.partition("\n")[0]
        cause = message("this is not plain text; save it as a text file")
        raise FileError([Problem(path, before.count("\n") + 1, line, "", cause)])
    return text


def read_bytes(path: Path) -> bytes:
    """Raises FileError."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        cause = message("there is no such file")
        if os.path.exists(f"{path}.txt"):  # noqa: PTH110 (Path's can raise)
            cause = message(
                "there is no such file, but there is {name}.txt; take the .txt off its name",
                name=path.name,
            )
        raise file_error(path, cause) from None
    except OSError as error:
        raise file_error(path, message("it cannot be read ({why})", why=cause_of(error))) from None
    return _within_limit(path, data)


def _within_limit(path: Path, data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise file_error(path, TOO_LARGE)
    return data
