"""A map with no keys around it. YAML takes each row that starts with # for a comment."""

import re
from itertools import groupby

from yaml import MappingNode

from game.files.problems import Problem
from game.files.reading.document import Document
from game.text import message

_WORD = re.compile(r"[^\W\d_]++")
_KEY = re.compile(r"[#\s]*+[a-z_]++:")
_OTHER_FORMATS = re.compile(r"<\?xml|type octile")
_FEWEST_ROWS = 5
_ADVICE = message("drop it on the editor, or convert it with gridbrawl import")


def bare_drawing(document: Document) -> Problem | None:
    """The problem of a file that is a drawing with no keys, or another tool's map."""
    if document.word_at("tiledversion") or _OTHER_FORMATS.match(document.lines[0]):
        cause = message("this is another tool's map, not a rules file; {advice}", advice=_ADVICE)
        return document.problem(None, "", cause)
    if isinstance(document.root, MappingNode):
        return None
    lines = {line: text for line, text in enumerate(document.lines, 1) if text.strip()}
    rows = {line: text for line, text in lines.items() if _is_row(text)}
    # A file whose keys are all commented out may have a banner.
    has_keys = any(map(_KEY.match, lines.values()))
    if has_keys or len(set(rows.values())) < 2 or len(rows) < max(3, len(lines) / 2):
        return None
    cause = message("this is a drawing, not a rules file; {advice}", advice=_ADVICE)
    return document.problem(min(rows), "", cause)


def drawing_in_comments(document: Document) -> Problem | None:
    """The warning for a file that has keys, but no map."""
    cause = message("YAML takes this drawing for comments; put it below `map: |`, under `arena:`")
    line = _first_row_in_comments(document)
    return document.problem(line, "", cause) if line else None


def _is_row(text: str) -> bool:
    """Whether it has no words. A run of one or two different Latin letters, as xSx, is none."""
    words = _WORD.findall(text)
    return len(text.strip()) > 2 and all(len(set(word)) < 3 and word.isascii() for word in words)


def _is_row_as_comment(text: str) -> bool:
    return text.lstrip().startswith("#") and _is_row(text)


def _first_row_in_comments(document: Document) -> int | None:
    """A map that was commented out on purpose has a space after each first #."""
    line = 1
    for are_rows, group in groupby(document.lines, _is_row_as_comment):
        rows = [text.lstrip() for text in group]
        is_drawn = are_rows and len(rows) >= _FEWEST_ROWS and len(set(rows)) > 2
        if is_drawn and any(row[1] != " " for row in rows):
            return line
        line += len(rows)
    return None
