"""Rows of text as cells: those of a table, or one for each sign of a drawing."""

import re
from collections.abc import Sequence

from game.files.importing.legends import NUMBER
from game.files.importing.source_map import Cells, MapError
from game.text import message

_SEPARATORS = {
    "\t": message("Took the tabs as gaps between cells."),
    ",": message("Took the commas as gaps between cells."),
    ";": message("Took the semicolons as gaps between cells."),
    "|": message("Took the bars as gaps between cells."),
}
_WHOLE_DECIMAL = re.compile(r"(-?\d{1,10})(?:\.0+)?(?:[eE]\+?0+)?")
_FEWEST_NUMBERED = 5


def split_cells(lines: Sequence[str], notes: list[str]) -> Cells:
    """Raises MapError."""
    for separator, note in _SEPARATORS.items():
        if all(separator in line for line in lines) and (table := _table(lines, separator)):
            notes.append(note)
            return _without_numbering(table, notes)
    spaced = [line.split() for line in lines]
    words = {word for row in spaced for word in row}
    if words & {"0", "-1"} and all(map(NUMBER.fullmatch, words)) and min(map(len, spaced)) > 1:
        notes.append(message("Took the spaces as gaps between cells."))
        return spaced
    lines = _without_margin([line.expandtabs(4) for line in lines])
    if all(len(line) > 2 and not line[1::2].strip() for line in lines):
        notes.append(message("Took every second space as a gap between cells."))
        return [line[::2] for line in lines]
    return lines


def _table(lines: Sequence[str], separator: str) -> list[list[str]]:
    """Empty if the separator is more likely a sign of the drawing."""
    if separator == "|":
        # The rule under the heading of a Markdown table.
        lines = [line for line in lines if "---" not in line or line.strip(" |:-")]
    rows = [[_cell(text) for text in line.split(separator)] for line in lines]
    words = [cell for row in rows for cell in row if len(cell) > 1 and not NUMBER.fullmatch(cell)]
    has_numbers = any(NUMBER.fullmatch(cell) for row in rows for cell in row)
    if words and (has_numbers or len(words) < sum(map(len, rows)) / 4) and separator != "|":
        word = ascii(words[0][:20])
        raise MapError(message("That map has {word} in a cell. Use one sign a cell.", word=word))
    if words or not rows:
        return []
    # Where the other rows write their floor, a row of empty cells is only a gap in the sheet.
    if all(all(row[:-1]) for row in rows if any(row)):
        rows = [row for row in rows if any(row)] or rows
    if separator == "|" and not any(row[0] or row[-1] for row in rows):
        rows = [row[1:-1] for row in rows]
    # A separator may end each row, and in a TMX file each but the last. In a table that has other
    # empty cells, those are floor.
    elif all(all(row[:-1]) for row in rows) and not any(row[-1] for row in rows[:-1]):
        ended = [row if row[-1] else row[:-1] for row in rows]
        rows = ended if len(ended[0]) == len(ended[-1]) else rows
    return [[cell or " " for cell in row] for row in rows]


def _cell(text: str) -> str:
    """A cell's text, without a spreadsheet's quotes and with 1.0 as 1."""
    text = text.strip(" \"'").replace("\u2212", "-")
    return whole[1] if (whole := _WHOLE_DECIMAL.fullmatch(text)) else text


def _without_numbering(rows: list[list[str]], notes: list[str]) -> list[list[str]]:
    top, side = rows[0], [row[0] for row in rows[1:] if row]
    if top[:1] == [" "] and _counts_up(top[1:]) and _counts_up(side):
        notes.append(message("Left out the first row and column, which number the others."))
        return [row[1:] for row in rows[1:]]
    # In Tiled's CSV, which has -1, such a row is a strip of tiles.
    is_tiled = any("-1" in row for row in rows)
    if side and len(top) >= _FEWEST_NUMBERED and _counts_up(top) and not is_tiled:
        notes.append(message("Left out the first row, which numbers the columns."))
        return rows[1:]
    return rows


def _counts_up(cells: list[str]) -> bool:
    counts = ([str(first + step) for step in range(len(cells))] for first in (0, 1))
    return len(cells) > 2 and cells in counts


def _without_margin(lines: list[str]) -> list[str]:
    # Where floor has a sign, spaces around a row are an indent, which may be copied unevenly.
    if has_floor := any(sign in line for line in lines for sign in ".0·⬜"):
        lines = [line.rstrip() for line in lines]
        if len({len(line.lstrip()) for line in lines}) == 1:
            return [line.lstrip() for line in lines]
    if not has_floor and len(set(map(len, lines))) == 1:
        return lines
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    return [line[margin:] for line in lines]
