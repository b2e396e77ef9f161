from pathlib import Path

import pytest

from game.files.keeping import holds, keep_file, keep_rules
from game.files.places import rules_path, shipped
from game.files.problems import FileError
from game.files.rules.challenges import list_challenges
from game.files.rules.folder import prepare
from game.files.rules.loading import load_rules
from game.files.rules.presets import presets
from game.sim.games import RULES
from game.sim.interface import renamed, with_keys

CHALLENGE = Path(__file__).parent / "formats" / "challenge-1.yaml"


def arrows(name, lives):
    return with_keys(renamed(RULES["arrows"](), name), "players", lives=lives)


@pytest.mark.parametrize("name", ["Maze", "Arrows", "../paint", "CON", ""])
def test_keeping_overwrites_nothing_and_keeps_nothing_twice(home, name):
    prepare()
    before = {path: path.read_bytes() for path in home.rglob("*.yaml")}
    first, second = keep_rules(arrows(name, 1)), keep_rules(arrows(name, 2))
    assert keep_rules(arrows(name, 1)) == (first.path, False)
    assert set(home.rglob("*.yaml")) == {*before, first.path, second.path}
    assert all(path.read_bytes() == data for path, data in before.items())
    assert {first.path, second.path} < set(presets())
    assert load_rules(second.path).rules == arrows(name, 2)


def test_a_challenge_goes_into_the_list_unless_it_is_there():
    rules = load_rules(CHALLENGE).rules
    path = keep_rules(rules).path
    assert [file.rules for file in list_challenges() if file.path == path] == [rules]
    ambush = shipped("config", "challenges", "ambush.yaml")
    assert keep_rules(load_rules(ambush).rules) == (ambush, False)


def test_a_file_is_kept_with_its_comments_and_once():
    data = b"# Ann drew this\nplayers: {lives: 2}  # few\n"
    rules = load_rules(Path(), data=data).rules
    keep_rules(rules)
    path, is_new = keep_file(rules, "From Ann", data)
    assert (path.name, path.read_bytes(), is_new) == ("from-ann.yaml", data, True)
    assert keep_file(rules, "again", data.replace(b"\n", b"\r\n")) == (path, False)


def test_a_guest_has_the_hosts_rules_already_if_only_the_party_changed_them():
    path = keep_rules(rules := arrows("Ours", 2)).path
    played = rules.for_a_party().with_an_end()
    assert keep_rules(played, of_a_party=True) == (path, False)
    assert keep_rules(played).is_new


def test_a_file_that_is_paint_only_by_its_name_is_not_one_to_send():
    prepare()
    rules_path("paint").write_text("name: Mine\n")
    assert not holds(rules_path("paint"), load_rules(rules_path("paint")).rules)


def test_rules_that_no_file_may_hold_are_not_kept(home):
    with pytest.raises(FileError):
        keep_rules(arrows("Too many", 50))
    assert not list(home.rglob("*.yaml"))
