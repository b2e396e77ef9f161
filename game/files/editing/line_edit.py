"""Applying an edit of a file's repaired text to its bytes. The other lines stay as they are."""

import codecs
import json
import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from game.files.editing.yaml_edit import EditError
from game.files.reading.plain_text import LINE_END, UNREAD, is_unicode

_UNREAD_RUN = re.compile(f"[{UNREAD}\udc80-\udcff]+")
"""Bytes that are not Unicode, as the reader shows them or as `surrogateescape` holds them."""


def with_line_edits(data: bytes, before: Sequence[str], after: Sequence[str]) -> bytes:
    """Apply the difference between `before` and `after`, the repaired lines, to the file's bytes.

    Bytes that are not Unicode are written back as they were. Raises EditError.
    """
    encoding = json.detect_encoding(data)
    try:
        typed = data.decode(encoding, "surrogateescape")
        edited = _edited(typed, before, after, has_unread=not is_unicode(data))
        # Python would write UTF-16 in this machine's byte order.
        if data.startswith(codecs.BOM_UTF16_BE):
            return f"\ufeff{edited}".encode("utf-16-be")
        return edited.encode(encoding, "surrogateescape")
    except UnicodeError as error:
        raise EditError(str(error)) from None


def _edited(text: str, before: Sequence[str], after: Sequence[str], *, has_unread: bool) -> str:
    pieces = LINE_END.split(text)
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
        changed = after[first:last]
        if has_unread and changed:
            changed = _with_unread_bytes(lines[start:stop], before[start:stop], changed)
        for line in changed:
            margin = max(filter(line.startswith, margins), key=len)
            written += margins[margin] + line[len(margin) :], usual_end
    return "".join(written[:-1])


def _with_unread_bytes(
    typed: Sequence[str], before: Sequence[str], after: Sequence[str]
) -> list[str]:
    """Changed lines, with the file's own bytes where the reader had put U+FFFD."""
    text = "\n".join(after)
    runs, wanted = _UNREAD_RUN.findall("\n".join(typed)), len(_UNREAD_RUN.findall(text))
    # Where a value was replaced and the comment after it stays, the last ones are the comment's.
    are_the_last = "\n".join(before).endswith(text.partition(UNREAD)[2])
    if wanted > len(runs) or (wanted < len(runs) and not are_the_last):
        raise EditError("bytes that are not Unicode cannot be put back")
    kept = iter(runs[len(runs) - wanted :])
    return _UNREAD_RUN.sub(lambda _: next(kept), text).split("\n")


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
