"""Drawings, tables and Sokoban levels, as people really copy them."""

import json
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.editor.drawing import Drawing
from game.files.importing import formats
from game.files.importing.conversion import convert
from game.files.importing.formats import find_maps, is_rules_text
from game.files.importing.source_map import MapError
from game.sim.games import RULES

MAPS = Path(__file__).with_name("maps")
ARROWS, PAINT = RULES["arrows"](), RULES["paint"]()


def as_text(rows):
    return "".join(f"{row}\n" for row in rows)


def table(rows, separator=",", end=""):
    return as_text(separator.join(map(str, row)) + end for row in rows)


def only(text, rules=ARROWS):
    (source,) = find_maps(text)
    assert source.legend.unsure == ()
    return convert(source, rules)


ROWS = ("#....#", "..##..", ".#....", "....#.", "#.....")
TEXT = as_text(ROWS)
DIGITS = [[int(sign == "#") for sign in row] for row in ROWS]
FORMS = {
    "spaces": TEXT.replace(".", " "),
    "ragged": as_text([row.replace(".", " ").rstrip() for row in ROWS]),
    "percent": TEXT.replace("#", "%").replace("\n", "\r\n"),
    "at": TEXT.replace("#", "@"),
    "capital x": TEXT.replace("#", "X"),
    "commas": table(DIGITS, ", ", ","),
    "decimals": "sep=;\n" + table([[f"{n}.0" for n in row] for row in DIGITS], ";"),
    "sheet": table(ROWS, "\t").replace(".", ""),
    "sheet with semicolons": table(ROWS, ";").replace(".", ""),
    "sheet with commas": table(ROWS).replace(".", ""),
    "spaced": table(ROWS, " "),
    "spaced numbers": table([[17 * n - 1 for n in row] for row in DIGITS], " "),
    "markdown": as_text(f"|{'|'.join(row)}|" for row in (ROWS[0], ["---"] * 6, *ROWS[1:])),
    "tiled's csv with tile 0": table([[n - 1 for n in row] for row in DIGITS]),
    "flipped tiles": table([[-1 - 2147483640 * n for n in row] for row in DIGITS]),
    "tmx data": f'  <data encoding="csv">\n{table(DIGITS, end=",")[:-2]}\n</data>\n',
    "numbered": ",0,1,2,3,4,5\n" + table([at, *row] for at, row in enumerate(DIGITS)),
    "empty rows in a sheet": ",,,,,\n" + table(DIGITS) + ",,,,,\n",
    "a blank line": table(DIGITS).replace("\n", "\n\n", 1),
    "exponents": table([[f"{n}E+00" for n in row] for row in DIGITS]),
    "minus signs": table([[n or "\u22121" for n in row] for row in DIGITS]),
    "size header": "6,5\n" + table(DIGITS),
    "more code after it": f"level = {DIGITS}\nplayer = [1, 2]\n",
    "c": "int map[5][6] = " + str(DIGITS).replace("[", "{").replace("]", "}") + ";",
    "numpy": "[" + "\n ".join(str([n - 1 for n in row]).replace(",", "") for row in DIGITS) + "]",
    "ellipsis": TEXT.replace("...", "\u2026"),
    "dos": TEXT + "\x1a",
    "lettered": "A,B,C,D,E,F\n" + table(DIGITS),
    "titled sheet": "My map,,,,,\n" + table(DIGITS),
    "block": "arena:\n  map: | # mine\n" + as_text([f"    {r}" for r in ROWS]) + "  width: 6\n",
    "part of a block": "  map: |\n" + as_text([f"    {r}" for r in ROWS]),
    "list": "map:\n" + as_text([f'  - "{row}"  # row' for row in ROWS]) + "name: a",
    "json": json.dumps({"arena": {"map": ROWS}, "name": "a"}),
    "long json": json.dumps({"arena": {"map": ROWS}, "name": "a"}, indent=2),
    "numbers": json.dumps(DIGITS, indent=1),
    "program": f"LEVEL = {json.dumps(ROWS, indent=4)}\n",
    "fence": f"Try this:\n```text\n{TEXT}```\nIt is good.",
    "emoji": TEXT.replace(".", "⬜\ufe0f").replace("#", "⬛"),
    "full width": "".join(chr(ord(sign) + 0xFEE0) if sign > " " else sign for sign in TEXT),
    "uneven indent": "\n    ".join(ROWS),
    "double spaced": TEXT.replace("\n", "\n\n"),
    "many blank lines": "\n" * 60_000 + TEXT + " \n" * 60_000,
}


@pytest.mark.parametrize("form", FORMS)
def test_a_map_in_another_form_is_converted(form):
    assert only(FORMS[form]).rows == ROWS


@pytest.mark.parametrize("form", ["at", "spaces", "commas", "sheet"])
@pytest.mark.parametrize(
    "title",
    ["Level 1", "My map", "7", "LEVEL ONE", "迷路", "; 12", "# Cave", "Cave\n====", "Players: 2"],
)
def test_a_title_or_a_footer_is_no_row_and_is_named(form, title):
    for text in f"{title}\n{FORMS[form]}", f"{title}\n\n{FORMS[form]}", FORMS[form] + title:
        rows, _, notes = only(text)
        assert rows == ROWS
        assert "Left out" in notes[0] and not is_rules_text(text)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("at-walls.txt", "..###... ..#..... ..#..### ........ ###..#.. .....#.."),
        ("with-header.map", "..###... ..#..... ..#..### ........ ###..#.. .....#.."),
        ("minus-one.csv", "###### ...... ..##.. ...... ...... ######"),
        ("tmx-data-block.txt", "###### #....# #....# #....# #....# ######"),
        ("titled.xsb", "####### #.....# #.xS..# #..#..# #.....# #.....# #######"),
        ("walled.txt", (MAPS / "walled.txt").read_text()),
    ],
)
def test_an_ordinary_file_is_read_as_it_was_drawn(name, rows):
    text = (MAPS / name).read_text()
    assert not is_rules_text(text)
    assert only(text).rows == tuple(rows.split())


@pytest.mark.parametrize(
    ("text", "unsure"),
    [
        ((MAPS / "letter-starts.txt").read_text(), "abxy"),
        (TEXT.replace(".##", ".@@"), "@"),
        (TEXT.replace("#", ".").replace(".", "@", 1), "@"),
        (TEXT.replace("#", " "), " ."),
        (TEXT.replace("#", "X").replace(".", "S", 1), "SX"),
        (table([[n + 3 for n in row] for row in DIGITS]), "34"),
        (TEXT.replace("#", "g").replace(".", "t"), "gt"),
        ("type octile\nheight 2\nwidth 2\nmap\n.?\n@T\n", "?"),
    ],
)
def test_a_sign_that_could_mean_several_things_is_unsure(text, unsure):
    (source,) = find_maps(text)
    assert sorted(source.legend.unsure) == list(unsure)


def test_a_blank_line_may_part_two_maps_or_be_a_row_of_floor():
    maps = find_maps("#   #\n ##\n\n#\n  # #\n")
    assert [one.label for one in maps] == ["", "", "all"]
    assert convert(maps[2], ARROWS).rows == ("#...#", ".##..", ".....", "#....", "..#.#")


def test_sokoban_levels_have_their_titles_and_no_floor_outside():
    level = "  ####\n###  #\n#@$ .#\n#  * #\n######\n"
    for text in (
        f"Author: Someone\n\n; First\n\n{level}\n; Second\n\n{level}",
        f"{level}Title: First\nAuthor: Someone\n{level}Title: Second\nComment: the end\n",
        f"Name: First\n{level}\nName: Second\n{level}",
        f";;;;;;;;\n;;;;;;;;\nTitle: First\n{level}Title: Second\n{level}",
        f"{level}; First\n\n{level}; Second\n",
    ):
        maps = find_maps(text)
        assert [one.label for one in maps] == ["First", "Second"] and not is_rules_text(text)
        assert convert(maps[1], ARROWS).rows == ("######", "###..#", "#Sx..#", "#..x.#", "######")


def test_a_strip_of_tiles_is_no_row_of_column_numbers():
    assert only("0,1,2,3,4\n" + "-1,-1,-1,-1,-1\n" * 4).rows[0] == "#####"


def test_a_room_of_lines_has_walls_all_round():
    assert only("-----\n" + "|...|\n" * 3 + "-----\n").rows[::4] == ("#####", "#####")


def test_a_map_that_is_too_large_does_not_spoil_its_collection():
    small, large = find_maps(f"; One\n{TEXT}\n; Two\n" + f"{'#' * 300}\n" * 5)
    assert (convert(small, ARROWS).rows, large.label) == (ROWS, "Two")


def test_a_border_is_kept_unless_it_is_unwanted_or_makes_the_map_too_large():
    (source,) = find_maps(as_text(["#" * 8, *(f"#{row}#" for row in ROWS), "#" * 8]))
    assert len(convert(source, ARROWS).rows) == 7
    assert convert(source, ARROWS, keep_border=False).rows == ROWS
    wide = as_text(["#" * 202, *[f"#{'.' * 200}#"] * 5, "#" * 202])
    assert only(wide).rows == ("." * 200,) * 5


@given(
    st.integers(5, 8).flatmap(
        lambda n: st.lists(st.text(".#xS+", min_size=n, max_size=n), min_size=5)
    )
)
def test_a_copy_pastes_back_unchanged(rows):
    converted = only(as_text(rows))
    assert (converted.rows, converted.notes) == (tuple(rows), [])


@given(
    st.lists(st.sampled_from([*' \t\n\n\n.#,;01|[]"-:`@$⬛<{', "map", "-1", "Title:"]), max_size=60)
)
def test_any_text_gives_a_map_or_a_message(parts):
    try:
        maps = [convert(source, PAINT).rows for source in find_maps("".join(parts))]
    except MapError as error:
        message = str(error)
        assert message.startswith(("That ", "There "))
    else:
        assert all(set("".join(Drawing(rows).rows())) <= set(".#^") for rows in maps)


def test_the_other_games_signs_are_replaced_with_a_note():
    rows, _, notes = only("Sx...\n" * 5, PAINT)
    assert rows[0] == ".#..."
    assert notes[0] == "This game has no crates: 'x' became wall."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no map"),
        ("Dear Ann,\nshall we play tonight?", "no map"),
        ("THE QUICK BROWN FOX\nJUMPS OVER THE DOG\n", "words"),
        (("." * 300 + "\n") * 5, "300 by 5"),
        (FORMS["commas"].replace("1, 1", "n/a, 1", 1), "'n/a' in a cell"),
        (table(DIGITS).replace("1", "NaN", 1), "'NaN' in a cell"),
        (table(DIGITS).replace("1", "#VALUE!", 1), "'#VALUE!' in a cell"),
        (table(DIGITS).replace("0", "(1)"), r"'\(1\)' in a cell"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "rows do not match"),
        ("type octile\nheight 512\nwidth 512\nmap\n", "512 by 512"),
        ("mode: paint\n", "rules file with no map"),
        ("PK\x03\x04", "not text"),
        ("##\n##\n\n" * 3000, "more than 2,000 maps"),
        ("#\n" * 60_000, "more than 50,000 lines"),
        ("." * 10**6 + "\n", "too much text"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_map_is_refused_with_its_cause(text, cause):
    with pytest.raises(MapError, match=cause):
        convert(find_maps(text)[0], ARROWS)


@pytest.mark.parametrize("text", ["#.#.#\n..S..\n#+..#", "no map at all"])
def test_a_dropped_file_is_searched_once(monkeypatch, text):
    monkeypatch.setattr(formats, "read_drawings", search := Mock(wraps=formats.read_drawings))
    for _ in range(2):
        assert not formats.is_rules_text(text)
        with suppress(MapError):
            find_maps(text)
    assert search.call_count == 1
