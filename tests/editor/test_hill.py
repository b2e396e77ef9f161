"""A hill that is drawn in the editor is played, saved and shared as one."""

import pytest

from game.editor.challenge import as_challenge
from game.editor.document import MapDocument, recover
from game.editor.faults import find_faults
from game.files.rules.loading import load_rules
from game.files.rules.share_code import read_share_code, share_code
from game.sim.games import RULES
from game.sim.hill import HillKeys
from game.sim.series import Series

OPEN = ["......."] * 5
FILE = "# Mine.\nmode: arrows\nplayers: {lives: 2}  # Few.\narena:\n  map: |\n"


def opened(tmp_path, rows, more=""):
    (path := tmp_path / "mine.yaml").write_text(FILE + "".join(f"    {r}\n" for r in rows) + more)
    return MapDocument.open(path)


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_drawing_a_hill_turns_it_on_until_undo(mode):
    document = MapDocument(RULES[mode](), OPEN)
    document.drawing.mirror = "turn"
    document.drawing.put((1, 1), "H")
    rules = read_share_code(share_code(document.rules_with_map())).rules
    assert Series.new(rules, 1).match.describe()["hill"] == [[1, 1], [5, 3]]
    document.drawing.undo()
    assert not document.is_changed


@pytest.mark.parametrize("more", ["", "hill: {seconds_to_win: 0}  # Off.\n"])
def test_saving_adds_the_hills_keys_and_keeps_the_rest(tmp_path, more):
    document = opened(tmp_path, OPEN, more)
    for cell in ((1, 1), (5, 3)):
        document.drawing.put(cell, "H")
    document.set_hill(move_every_seconds=10.0)
    document.autosave()
    document.release()
    document = recover()
    for path in (document.save(), document.save_as("Another")):
        rules, warnings = load_rules(path)
        assert (rules.hill, warnings) == (HillKeys(30, 10), [])
        assert "players: {lives: 2}  # Few." in path.read_text()
    assert load_rules(tmp_path / "mine.yaml").rules.hill == HillKeys(30, 10)


@pytest.mark.parametrize("header", ["|", "|+"])
def test_a_hill_is_saved_into_a_file_that_ends_in_its_map_and_goes_when_erased(tmp_path, header):
    path = opened(tmp_path, OPEN).path
    path.write_text(path.read_text().rstrip().replace("|", header))
    document = MapDocument.open(path)
    for sign, seconds in (("H", 30), (".", 0)):
        document.drawing.put((1, 1), sign)
        assert document.save() == path
        assert load_rules(path).rules.hill == HillKeys(seconds)


def test_a_hill_that_was_never_drawn_stays_on(tmp_path):
    document = opened(tmp_path, OPEN, "hill: {seconds_to_win: 5}\n")
    document.drawing.put((1, 1), "#")
    assert load_rules(document.save()).rules.hill == HillKeys(5)


def test_an_edit_to_the_hills_keys_meanwhile_is_kept(tmp_path):
    document = opened(tmp_path, ["H......", *OPEN], "hill: {seconds_to_win: 5}\n")
    document.path.write_text(document.path.read_text().replace("win: 5", "win: 9"))
    document.drawing.put((1, 0), "H")
    assert load_rules(document.save()).rules.hill == HillKeys(9)


def test_a_hill_that_is_turned_off_stays_off_and_is_pointed_out(tmp_path):
    document = opened(tmp_path, ["H......", *OPEN])
    (fault,) = find_faults(document.rules_with_map(), document.drawing.rows())
    assert (fault.cells, document.is_changed) == (((0, 0),), False)
    for seconds in (20.0, 0.0):
        document.set_hill(seconds_to_win=seconds)
        assert load_rules(document.save()).rules.hill == HillKeys(seconds)


def test_a_cut_off_cell_of_the_hill_is_a_fault():
    rules = RULES["paint"](hill=HillKeys(30))
    _, hill = find_faults(rules, ["H.#...H", "###....", *OPEN])
    assert hill.cells == ((0, 0),)


def test_too_large_a_hill_blocks_play_on_a_large_map():
    rules = RULES["paint"](hill=HillKeys(30))
    assert find_faults(rules, ["H" * 100] * 3 + ["." * 100] * 50)[0].blocks_play


def test_a_challenge_keeps_the_hill():
    document = MapDocument(RULES["arrows"](), ["S.....S", *OPEN])
    document.drawing.put((3, 3), "H")
    assert as_challenge(document, "win").hill == HillKeys(30)
