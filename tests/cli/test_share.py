import random
from argparse import Namespace

from game.cli import share
from game.files.places import shipped
from game.files.rules.loading import load_rules
from game.files.rules.share_code import read_share_code


def test_it_prints_the_code_and_nothing_else(capsys):
    assert share.run(Namespace(file=(path := shipped("config", "maze.yaml")))) == 0
    out, err = capsys.readouterr()
    assert (read_share_code(out), out.strip().isalnum(), err) == (load_rules(path), True, "")


def test_a_code_too_long_for_a_chat_comes_with_the_files_folder(capsys, tmp_path):
    dice = random.Random(1)
    rows = ["".join(dice.choices("....#", k=200)) for _ in range(200)]
    (path := tmp_path / "large.yaml").write_text(f"arena: {{map: {rows}}}")
    assert share.run(Namespace(file=path)) == 0
    out, err = capsys.readouterr()
    assert list(read_share_code(out).rules.arena.map) == rows
    assert f"send the file instead, from {tmp_path}" in err
