"""`gridbrawl import`, and what `check` says of a map that is no rules file."""

import io
from pathlib import Path

import pytest

from game.cli import main
from game.files.places import shipped
from game.files.problems import FileError
from game.files.rules.loading import load_rules
from game.files.rules.share_code import share_code
from tests.files.importing.test_drawings import MAPS
from tests.files.importing.test_tiled import ROWS, csv, layer, tmj, tmx


@pytest.fixture
def run(capsys):
    """The rules that were printed, or None, and what else was said."""

    def run(*arguments):
        status, (printed, said) = main(["import", *map(str, arguments)]), capsys.readouterr()
        assert (status, bool(printed)) in ((0, True), (2, False))
        return (None if status else load_rules(Path(), data=printed.encode()).rules), said

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_prints_a_rules_file_and_says_what_it_assumed(run, tmp_path, encoding):
    path = tmp_path / "Höhle.csv"
    path.write_text((MAPS / "minus-one.csv").read_text(), encoding=encoding, newline="\r\n")
    rules, said = run(path)
    assert (rules.mode, rules.name, rules.arena.map[2]) == ("arrows", "Höhle", "..##..")
    assert "Read '-1' as floor." in said and "Read '4' as wall." in said


def test_the_game_is_the_one_asked_for_or_the_one_that_has_the_signs(run, tmp_path):
    (path := tmp_path / "pit.txt").write_text("..^..\n" + ".....\n" * 4)
    assert run(path)[0].mode == "paint"
    rules, said = run(path, "--mode", "arrows")
    assert (rules.mode, "no traps: '^' became floor" in said) == ("arrows", True)


def test_unsure_signs_are_refused_until_they_are_given(run):
    rules, said = run(MAPS / "letter-starts.txt")
    assert rules is None and "'a', 'b', 'y', 'x'" in said
    flags = [word.strip('"') for word in said.split() if word.startswith('"--sign')]
    assert "".join(run(MAPS / "letter-starts.txt", *flags)[0].arena.map).count("S") == 4
    assert "It has no 'q'" in run(MAPS / "letter-starts.txt", "--sign", "q=wall")[1]
    assert "must be a sign, =" in run(MAPS / "letter-starts.txt", "--sign", "a=lava")[1]


def test_one_of_several_layers_must_be_chosen(run, tmp_path):
    path = tmp_path / "cave.tmx"
    path.write_text(tmx(layer(csv([1] * 30), "Ground"), f'<group name="Top">{layer()}</group>'))
    assert (
        "It has 2 maps. Give --layer a number or a name: 1 'Ground', 2 'Top/Walls'" in run(path)[1]
    )
    assert [run(path, "--layer", name)[0].arena.map for name in ("walls", "2")] == [ROWS] * 2
    assert "no map called 'Roof'" in run(path, "--layer", "Roof")[1]
    assert "all wall" in run(path, "--layer", "Ground")[1]


def test_a_code_or_a_rules_file_gives_its_rules(run, tmp_path, monkeypatch):
    path = shipped("config", "challenges", "ambush.yaml")
    code = share_code(rules := load_rules(path).rules)
    (saved := tmp_path / "code.txt").write_text(f"Try this:\n{code[:70]}\n{code[70:]}\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(code.encode())))
    assert [run(source)[0] for source in (path, code, saved, "-")] == [rules] * 4
    assert "missing" in run(code[:-9])[1]
    assert "are for arrows" in run(code, "--mode", "paint")[1]


def test_a_missing_or_faulty_file_gets_a_message(run, tmp_path):
    assert "no such file" in run(tmp_path / "gone.tmx")[1]
    (path := tmp_path / "mine.yaml").write_text("arena: {widht: 9}")
    assert "unknown key" in run(path)[1]


@pytest.mark.parametrize(
    "text", [*(path.read_text() for path in sorted(MAPS.iterdir())), tmx(layer()), tmj(data=[0])]
)
def test_check_says_that_a_map_is_no_rules_file(tmp_path, capsys, text):
    (path := tmp_path / "map.txt").write_text(text)
    assert main(["check", str(path)]) == 2
    assert "gridbrawl import" in capsys.readouterr().err


@pytest.mark.parametrize(("margin", "is_warned"), [("", True), ("# ", False)])
def test_a_drawing_beside_keys_is_a_warning_unless_it_was_commented_out(margin, is_warned):
    rows = (MAPS / "walled.txt").read_text().splitlines(keepends=True)
    data = ("name: Mine\n" + "".join(margin + row for row in rows)).encode()
    warnings = load_rules(Path("mine.yaml"), data=data).warnings
    assert ["line 2: YAML takes this drawing" in one for one in warnings] == [True] * is_warned


@pytest.mark.parametrize(
    "text",
    [
        "# # # # #\n# . S . #\n# . . . #\n# # # # #\n",
        "#####\n#WWW#\n#ooo#\n#####\n",
        "#####\n\n#...#\n\n#####\n",
    ],
)
def test_any_drawing_that_is_all_comments_is_refused(text):
    with pytest.raises(FileError, match="this is a drawing"):
        load_rules(Path("map.txt"), data=text.encode())


@pytest.mark.parametrize(
    "text",
    ["#######\n#     #\n# 1v1 #\n#######\n#name: Mine\n", "#设置\n#生命 3\n#地图 大\n#速度 5\n"],
)
def test_a_file_of_other_comments_is_no_drawing(text):
    assert load_rules(Path("mine.yaml"), data=text.encode()).rules.name == "Arrows"
