"""Telling a text's rows of cells from the titles, footers and remarks around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, repeat
from typing import Literal, NamedTuple

_Kind = Literal["row", "text", "blank"]

_COMMENT = re.compile(r"\s*+(?:;{1,2}+[^;]*+$|//)")
_LETTERS = re.compile(r"[^\W\d_]{3,}+")
_TITLE_KEY = re.compile(r"\W*+(?:title|name) *+:(.*)", re.IGNORECASE)
_SEPARATORS = ",;\t"
_UNDERLINES = ({"-"}, {"="}, {"~"}, {"*"}, {"_"})
_MOST_TITLE_LINES = 3


class Block(NamedTuple):
    rows: list[str]
    title: str
    blanks_before: int | None
    """The blank lines between it and the block before. None if there is anything else between."""


def find_blocks(lines: Sequence[str]) -> tuple[list[Block], list[str]]:
    """The runs of rows, and the lines of text that were left out."""
    if not any(one.strip() and other.strip() for one, other in pairwise(lines)):
        # Some programs paste a blank line after each line.
        lines = [line for line in lines if line]
    kinds = list(_kinds(lines))
    runs = []
    for kind, places in groupby(range(len(lines)), kinds.__getitem__):
        if kind == "row":
            rows = list(places)
            runs.append(_without_titles(lines, range(rows[0], rows[-1] + 1)))
    is_row = {place for run in runs for place in run}
    text = [line for place, line in enumerate(lines) if line.strip() and place not in is_row]

    runs = [run for run in runs if "".join(lines[run.start : run.stop]).strip(f" {_SEPARATORS}")]
    starts, stops = [*(run.start for run in runs), len(lines)], [0, *(run.stop for run in runs)]
    gaps = [lines[stop:start] for stop, start in zip(stops, starts, strict=True)]
    blocks: list[Block] = []
    for run, gap, title in zip(runs, gaps, _titles(gaps), strict=False):
        blanks = len(gap) if blocks and not "".join(gap).strip() else None
        blocks.append(Block(list(lines[run.start : run.stop]), title, blanks))
    return blocks, text


def _kinds(lines: Sequence[str]) -> Iterator[_Kind]:
    """Each line's kind. A line of spaces or letters is a row if its neighbours have its shape."""
    for _, group in groupby(lines, _shape):
        alike = list(group)
        if not "".join(alike).strip():
            yield from repeat("blank", len(alike))
            continue
        worded = [_has_a_word(line) for line in alike]
        for place, line in enumerate(alike):
            if _COMMENT.match(line) or (worded[place] and len(alike) < 3):
                yield "text"
            elif worded[place] and place in (0, len(alike) - 1) and _is_mostly_words(line):
                yield "row" if worded[1 if place == 0 else -2] else "text"
            else:
                yield "row"


def _shape(line: str) -> tuple[bool, int]:
    """(True, its separators) for a table's row, and (False, its length) for any other line."""
    separators = max(map(line.count, _SEPARATORS)) if line else 0
    return (True, separators) if separators > 1 else (False, len(line))


def _has_a_word(line: str) -> bool:
    words = _LETTERS.findall(line)
    return any(not word.isupper() and len(set(word.lower()) - set("xsw")) > 1 for word in words)


def _is_mostly_alnum(line: str) -> bool:
    signs = [sign for sign in line if sign not in f" {_SEPARATORS}"]
    return bool(signs) and 2 * sum(map(str.isalnum, signs)) >= len(signs)


def _is_mostly_words(line: str) -> bool:
    """A table's row is judged by whole cells, so that one bad cell does not make it a title."""
    if not _shape(line)[0]:
        return _is_mostly_alnum(line)
    cells = [cell for cell in re.split(f"[{_SEPARATORS}]", line) if cell.strip()]
    return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) >= len(cells) > 0


def _without_titles(lines: Sequence[str], run: range) -> range:
    """Trim the titles that `_kinds` missed: numbers, capitals, or words in another script."""
    if len(run) == 1:
        return run[:0] if _is_mostly_alnum(lines[run[0]]) and not _shape(lines[run[0]])[0] else run
    for _ in range(_MOST_TITLE_LINES):
        if len(run) > 2 and _is_title(lines[run[0]], [lines[place] for place in run[1:]]):
            run = run[1:]
        elif len(run) > 2 and _is_title(lines[run[-1]], [lines[place] for place in run[-2::-1]]):
            run = run[:-1]
        else:
            break
    return run


def _is_title(line: str, rows: list[str]) -> bool:
    """`rows` are the rest of its run, the nearest first."""
    signs = set(line) - set(f" {_SEPARATORS}")
    foreign = signs.difference(*rows)
    if _shape(line) == _shape(rows[0]):
        return _is_mostly_words(line) and sum(map(str.isalpha, foreign)) > 2
    if _shape(rows[0])[0]:
        return not _shape(line)[0]
    return (
        foreign in _UNDERLINES
        if foreign == signs and not _is_mostly_alnum(line)
        else (_is_mostly_alnum(line) and any(map(str.isalnum, foreign)))
    )


def _titles(gaps: Sequence[Sequence[str]]) -> list[str]:
    """Each block's title, from the lines between blocks. Titles are all above, or all below."""
    found = [[key[1].strip() for key in map(_TITLE_KEY.match, gap) if key] for gap in gaps]
    if not any(found):
        found = [list(filter(None, map(_plain_title, gap))) for gap in gaps]
    if found[0]:
        return [titles[-1] if titles else "" for titles in found[:-1]]
    return [titles[0] if titles else "" for titles in found[1:]]


def _plain_title(line: str) -> str:
    title = line.strip(" \t;,/#*='\"")
    is_title = any(map(str.isalnum, title)) and ":" not in title and not _shape(title)[0]
    return title if is_title else ""
