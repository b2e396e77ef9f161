"""Repairs what typing and pasting leave in YAML: tabs, odd spaces, curly quotes, code fences.

Every line keeps its number. Only indents and the punctuation around values are changed, never
the text inside straight quotes or a block.
"""

import re
from typing import NamedTuple

from game.files.problems import MAX_PROBLEMS
from game.files.reading.spelling import INVISIBLE
from game.files.reading.tree import MAX_VALUES, TOO_MANY, TreeError

_ODD_SPACES = "\u00a0\u2002-\u200a\u202f\u205f\u3000"
_GAP = f"[ \t{_ODD_SPACES}{INVISIBLE}]"
_COLON = "[:\uff1a]"
_DOUBLE, _SINGLE = '"\u201c\u201d\u201e', "'\u2018\u2019"

_MOST_TO_READ_AGAIN = 100_000
"""Enough for the largest map. A longer text is tried with one tab width, to refuse it fast."""

_BLANK = re.compile(f"^{_GAP}++$", re.MULTILINE)
_FENCE = re.compile(f"^{_GAP}*+(?:```|~~~)[`~]*+[ a-zA-Z]*+{_GAP}*+$", re.MULTILINE)
# A line with more than a comment on it. Possessive, so that no line is gone over twice.
_LINE = re.compile(
    rf"^(?! *+#)(?P<margin>(?:{_GAP}|-(?={_GAP}))*+)(?=.)"
    rf"(?:(?P<key>[^\W\d][-\w \u00a0]{{0,60}}+){_COLON}(?P<gap>{_GAP}*+))?(?P<rest>.*)",
    re.MULTILINE,
)
_SUSPECT = re.compile(r"[^ -~\n]|[a-zA-Z] ?:\S")
_FIRST_INDENT = re.compile(r"^( {1,8})\w", re.MULTILINE)
_ODD_SPACE = re.compile(f"[\t{_ODD_SPACES}]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_BEFORE_A_COMMENT = re.compile(f"(?<!{_GAP}){_GAP}++(?=#|$)")
_IN_QUOTES = "|".join(
    f"[{signs}][^{signs}]{{0,250}}+[{signs}]" for signs in (_DOUBLE, _SINGLE, "\u00ab\u00bb")
)
_QUOTED_VALUE = re.compile(f"^(?:{_IN_QUOTES})(?={_GAP}*+(?:#|,?$))")
_STRAIGHT = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""
_BEFORE_AN_ITEM = rf"(?<=[\[{{,:\uff1a \t{_ODD_SPACES}])"
_FLOW_PART = re.compile(
    rf"{_BEFORE_AN_ITEM}(?P<quoted>{_STRAIGHT}|{_IN_QUOTES})(?={_GAP}?[\]}},:\uff1a])"
    rf"|(?P<colon>\uff1a)|[\t{_ODD_SPACES}]"
)
_BLOCK_HEADER = re.compile(rf"[|>][-+0-9]{{0,2}}{_GAP}*+(?:#|$)")
_OPEN_QUOTE = re.compile(rf"""(?!{_STRAIGHT}|{_IN_QUOTES})["']""")


class Repaired(NamedTuple):
    """A repaired text."""

    text: str
    missing_spaces: list[int]
    """The lines on which a colon lacked its space."""


def tab_widths(text: str) -> list[int]:
    """The tab widths that the writer's editor may have had, the likeliest first."""
    indent = _FIRST_INDENT.search(text)
    widths = [*dict.fromkeys((len(indent[1]) if indent else 2, 4, 8))]
    return widths if "\t" in text and len(text) <= _MOST_TO_READ_AGAIN else widths[:1]


def repaired(text: str, tab_width: int) -> Repaired:
    """Raises TreeError."""
    missing_spaces: list[int] = []
    text = _BLANK.sub("", _FENCE.sub("", text))

    # While in a | or > block, the indent of its key.
    block_indent: int | None = None
    open_quote = ""

    def repair(line: re.Match[str]) -> str:
        nonlocal block_indent, open_quote
        if open_quote:
            open_quote = open_quote if _OPEN_QUOTE.match(open_quote + line[0]) else ""
            return line[0]
        margin = _spaces(_INVISIBLE.sub("", line["margin"]).replace("\t", " " * tab_width))
        if block_indent is not None and len(margin) - len(margin.lstrip()) > block_indent:
            return margin + line[0][len(line["margin"]) :]
        starts_block = line["key"] and _BLOCK_HEADER.match(line["rest"])
        block_indent = len(margin) if starts_block else None
        open_quote = line["rest"][0] if _OPEN_QUOTE.match(line["rest"]) else ""
        if not _SUSPECT.search(line[0]):
            return line[0]
        if not line["key"]:
            return margin + _value(line["rest"])
        # A full-width colon has its space built in.
        lacks_space = line["rest"] and text[line.start("rest") - 1] == ":"
        if lacks_space and len(missing_spaces) < MAX_PROBLEMS:
            missing_spaces.append(text.count("\n", 0, line.start()) + 1)
        return f"{margin}{line['key']}: {_value(line['rest'])}"

    result, lines = _LINE.subn(repair, text, count=MAX_VALUES + 1)
    if lines > MAX_VALUES:
        raise TreeError(None, TOO_MANY)
    return Repaired(result, missing_spaces)


def _value(text: str) -> str:
    if text.startswith(("{", "[")):
        return _FLOW_PART.sub(_flow_part, text)
    if _OPEN_QUOTE.match(text):
        return text
    text = _QUOTED_VALUE.sub(_straightened, text)
    start = max(map(text.rfind, "'\"")) + 1 if text.startswith(("'", '"')) else 0
    # Only the gap before a comment: its width tells a comment from the end of a name.
    return text[:start] + _BEFORE_A_COMMENT.sub(lambda gap: _spaces(gap[0]), text[start:], count=1)


def _flow_part(part: re.Match[str]) -> str:
    return _straightened(part) if part["quoted"] else ": " if part["colon"] else " "


def _spaces(text: str) -> str:
    return _ODD_SPACE.sub(" ", text)


def _straightened(quoted: re.Match[str]) -> str:
    text = quoted[0]
    if text[0] == text[-1] and text[0].isascii():
        return text
    return "'" + text[1:-1].replace("'", "''") + "'"
