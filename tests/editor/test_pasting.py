import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.editor.drawing import Drawing
from game.editor.pasting import as_text, convert
from game.sim.games import RULES

ARROWS, PAINT = RULES["arrows"](), RULES["paint"]()
ROWS = ("#....#", "..##..", ".#....", "....#.", "#.....")
TEXT = as_text(ROWS)
DIGITS = [[int(sign == "#") for sign in row] for row in ROWS]
BORDERED = as_text(["#" * 8, *(f"#{row}#" for row in ROWS), "#" * 8])
FORMS = {
    "spaces": TEXT.replace(".", " "),
    "ragged": as_text([row.replace(".", " ").rstrip() for row in ROWS]),
    "percent": TEXT.replace("#", "%").replace("\n", "\r\n"),
    "commas": as_text([", ".join(map(str, row)) + "," for row in DIGITS]),
    "decimals": "sep=;\n" + as_text([";".join(f"{n}.0" for n in row) for row in DIGITS]),
    "sheet": as_text(["\t".join(row).replace(".", "") for row in ROWS]),
    "spaced": as_text([" ".join(row) for row in ROWS]),
    "border": BORDERED.replace(".", " "),
    "block": "arena:\n  map: | # mine\n" + as_text([f"    {r}" for r in ROWS]) + "  width: 6\n",
    "list": "map:\n" + as_text([f'  - "{row}"  # row' for row in ROWS]) + "name: a",
    "json": json.dumps({"arena": {"map": ROWS}, "name": "a"}),
    "long json": json.dumps({"arena": {"map": ROWS}, "name": "a"}, indent=2),
    "numbers": json.dumps(DIGITS, indent=1),
    "fence": f"Try this:\n```text\n{TEXT}```\nIt is good.",
    "emoji": TEXT.replace(".", "⬜\ufe0f").replace("#", "⬛"),
    "uneven indent": "\n    ".join(ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_map_in_another_form_is_converted(form):
    assert convert(FORMS[form], ARROWS).rows == ROWS


@given(
    st.integers(5, 8).flatmap(
        lambda n: st.lists(st.text(".#xS+", min_size=n, max_size=n), min_size=5)
    )
)
def test_a_copy_pastes_back_unchanged(rows):
    assert convert(as_text(rows), ARROWS) == (tuple(rows), [])


@given(st.text(' \t\n\n.#,01|[]"-:`map⬛'))
def test_any_text_gives_a_map_or_a_message(text):
    try:
        rows = convert(text, PAINT).rows
    except ValueError as error:
        message = str(error)
        assert message.startswith(("That ", "There "))
    else:
        assert set("".join(Drawing(rows).rows())) <= set(".#^")


def test_a_word_in_a_table_is_named():
    with pytest.raises(ValueError, match="'n/a' in a cell"):
        convert(FORMS["commas"].replace("1", "n/a", 1), ARROWS)


def test_the_other_games_signs_are_replaced_with_a_note():
    rows, notes = convert("Sx...\n" * 5, PAINT)
    assert rows[0] == ".#..."
    assert notes[0] == "This game has no crates: x became wall."


@pytest.mark.parametrize("text", ["", "Dear Ann,\nshall we play tonight?", ("." * 300 + "\n") * 5])
def test_what_is_no_map_is_refused(text):
    with pytest.raises(ValueError, match="map"):
        convert(text, ARROWS)
