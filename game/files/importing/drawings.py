"""Maps that are plain lines of text: drawings, tables, Sokoban levels and lists in a program."""

import re
import unicodedata
from collections.abc import Sequence

from game.files.importing.blocks import Block, find_blocks
from game.files.importing.cells import split_cells
from game.files.importing.legends import (
    NUMBER,
    count_signs,
    drawing_legend,
    looks_like_words,
    read_sokoban,
    tile_legend,
)
from game.files.importing.source_map import LONGEST_SIDE, MapError, SourceMap
from game.files.reading.spelling import INVISIBLE
from game.sim.grid import MAX_SIDE
from game.text import context_message, message, plural_message

MOST_MAPS = 2000
_MOST_LINES = 50_000
_TOO_LONG = message("That text has more than {most:,} lines. Copy only the map.", most=_MOST_LINES)
_TOO_MANY = message(
    "That text has more than {most:,} maps. Copy the one that you want.", most=MOST_MAPS
)
_ALL = context_message("the parts of a drawing, as one map", "all")
_UNSEEN = dict.fromkeys(map(ord, f"{INVISIBLE}\ufe0e\ufe0f"), "")
_NOT_A_ROW = re.compile(r"\Asep=.$|^ *+</?data\b[^<>\n]*+>|</data> *+$", re.MULTILINE)
_LIST_START = re.compile(
    r"""\s*+(?:- ++|[^\n=]{1,60}+=\s*+|["']?\w++["']?: *+)?([\[{])\s*+["'\[{]"""
)
_INNER_LIST = re.compile(r"[\[{]([^\[\]{}]*+)[\]}]")
_QUOTED = re.compile(r""""([^"\n]*+)"|'([^'\n]*+)'""")
_LISTED_ROW = re.compile(r"""\s*+(?:(?:- ++)?(["'])([^"']{2,}+)\1,?|- ++(\S{3,}+))\s*+(?:#.*)?""")


def read_drawings(text: str) -> list[SourceMap]:
    """Raises MapError."""
    if len(re.findall(r"\S.*", text)) > _MOST_LINES:
        raise MapError(_TOO_LONG)
    # Sign by sign, since normalising a whole text can take quadratic time.
    # No sign may become more than the three dots of an ellipsis.
    usual = {ord(sign): unicodedata.normalize("NFKC", sign)[:3] for sign in set(text)}
    text = _NOT_A_ROW.sub("", text.translate(usual | _UNSEEN))
    blocks, left_out = find_blocks(_listed_rows(text) or text.split("\n"))
    if len(blocks) > MOST_MAPS:
        raise MapError(_TOO_MANY)
    notes = [_left_out(left_out)] if left_out else []
    if len(whole := _joined(blocks)) > 1 and len(blocks) > 1:
        # A lone row beside one block can only be a part of it.
        has_choice = sum(len(block.rows) > 1 for block in blocks) > 1 or "" in whole
        if not has_choice:
            notes.append(message("Left out the blank lines between its rows."))
        blocks = [*blocks * has_choice, Block(whole, "", None)]
    drawn = [block for block in blocks if len(block.rows) > 1]
    if not drawn:
        raise MapError(message("There is no map in that. A map has a line for each row."))
    if len(drawn) == 1 and (stray := [block.rows[0] for block in blocks if block not in drawn]):
        notes.append(_left_out(stray))
    maps = [
        one._replace(label=_ALL if block.rows is whole else block.title, title=block.title)
        for block in drawn
        if (one := _source_map(block.rows, notes.copy()))
    ]
    if not maps:
        raise MapError(message("That looks like words, not a map. Draw floor as . and walls as #."))
    return maps


def _listed_rows(text: str) -> list[str]:
    """The rows of a list in YAML, JSON or a program. Empty if the text is no such list."""
    if start := _LIST_START.match(text):
        if len(inner := _INNER_LIST.findall(_bracketed(text[start.start(1) :]))) > 1:
            return [("" if "," in row else " ").join(row.split()) for row in inner]
        return [double or single for double, single in _QUOTED.findall("".join(inner))]
    lines = [line for line in text.split("\n") if not line.lstrip().startswith("# ")]
    rows = [(row[2] or row[3]) if (row := _LISTED_ROW.fullmatch(line)) else "" for line in lines]
    others = sum(bool(line.strip()) for line in lines) - (listed := sum(map(bool, rows)))
    return rows if listed > max(others, 2) else []


def _bracketed(text: str) -> str:
    """Up to the bracket that closes its first."""
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", text):
        if not (depth := depth + (1 if bracket[0] in "[{" else -1)):
            return text[: bracket.end()]
    return text


def _joined(blocks: Sequence[Block]) -> list[str]:
    """The blocks as one map, if only blank lines part them: those may be rows of floor."""
    if not blocks or any(block.blanks_before is None for block in blocks[1:]):
        return []
    signs = [set("".join(block.rows)) for block in blocks]
    rows = [row for block in blocks for row in [""] * (block.blanks_before or 0) + block.rows]
    if "." in signs[0] or "," in signs[0]:
        rows = list(filter(None, rows))
    is_alike = all(one & signs[0] - {" "} for one in signs)
    is_level = any("$" in one for one in signs)
    return rows if is_alike and not is_level and len(rows) <= MAX_SIDE else []


def _source_map(lines: Sequence[str], notes: list[str]) -> SourceMap | None:
    cells = split_cells(lines, notes)
    counts = count_signs(cells)
    if counts.keys() <= {" "} or looks_like_words(counts):
        return None
    if max(len(cells), *map(len, cells)) <= LONGEST_SIDE and (level := read_sokoban(cells)):
        return level._replace(notes=(*notes, *level.notes))
    is_table = not isinstance(cells[0], str)
    has_tiles = is_table and all(sign == " " or NUMBER.fullmatch(sign) for sign in counts)
    legend = tile_legend(counts) if has_tiles else drawing_legend(counts, cells)
    return SourceMap(cells, legend, tuple(notes))


def _left_out(lines: Sequence[str]) -> str:
    return plural_message(
        "Left out the line '{first}'.",
        "Left out {count:,} lines of text, such as '{first}'.",
        len(lines),
        first=lines[0].strip()[:30],
    )
