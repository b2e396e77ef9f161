"""Challenge files: their list, their messages, and writing them."""

from pathlib import Path

import pytest

from game.files.keeping import save_challenge
from game.files.rules.challenges import fingerprint, list_challenges, own_folder
from game.files.rules.folder import prepare
from game.files.rules.loading import load_rules
from game.files.rules.writer import changes_text, rules_text

MAP = "arena: {map: ['..#..', '..#..', '..#..', '..#..', '..#..']}\n"
ARROWS = MAP + "challenge:\n  player: {at: [0, 0]}\n"
FIGHT = ARROWS + "  bots: [{at: [1, 1]}]\n"
PAINT = f"""\
mode: paint
{MAP}challenge:
  player: {{characters: [knight, archer], spawns: [[0, 0], [0, 1]]}}
  rival: {{characters: [knight, archer], spawns: [[1, 3], [1, 4]]}}
"""


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        (MAP + "challenge:\n  bots: [{at: [1, 1]}]\n", 2, "`player: {at: [1, 1]}`"),
        (ARROWS + "  goal: win\n", 4, "`bots: [{at: [3, 3]}]`"),
        (ARROWS + "  goal: raech\n", 4, "did you mean reach?"),
        (ARROWS + "  goal: reach\n", 4, "`cells: [[2, 3]]`"),
        (FIGHT + "  goal: kills\n", 5, "`count: 3`"),
        (FIGHT + "  goal: survive\n", 5, "round.time_limit_seconds"),
        (ARROWS + "  bots:\n    - {at: [1, 1]}\n    - {at: [2, 1]}\n", 6, "choose a floor cell"),
        (ARROWS + "  bots:\n    - {at: [0, 0]}\n", 5, "taken by challenge.player.at"),
        (ARROWS + "  bots:\n    - {level: hard}\n", 5, "needs the key at"),
        (ARROWS + "  bots:\n    - {at: 3}\n", 5, "a list of 2 values"),
        (FIGHT + "  partner: {at: [0, 1], team: 2}\n", 5, "teams.count"),
        (FIGHT + "  two_stars: {secnds: 3}\n", 5, "did you mean seconds?"),
        (FIGHT + "  shots: 3\n", 5, "`challenge: limits:`"),
        (FIGHT + "  together: yes\n", 5, "belongs to Paint"),
        (FIGHT.replace("'..#..'", "'..#.'", 1), 1, "even it up"),
        (PAINT.replace("archer", "elf", 1), 4, "is not one of"),
        (PAINT.replace(", [0, 1]", ""), 4, "must list 2, not 1"),
    ],
)
def test_a_mistake_gets_one_message_with_its_line_and_its_fix(refusal, text, line, advice):
    (problem,) = refusal(text).problems
    assert problem.line == line
    assert advice in problem.cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FIGHT + "  two_stars: {lead: 3}\n", "not counted in this game"),
        (PAINT + "  three_stars: {collected: 3}\n", "not counted in this game"),
        (PAINT + "  limits: {stray: 3}\n", "only for the goal shape"),
        (PAINT + "  goal: survive\n  two_stars: {seconds: 3}\n", "whose time is fixed"),
        (PAINT + "  two_stars: {seconds: 1 h}\n", "is always met"),
        (FIGHT + "  count: 3\n", "not used by the goal win"),
        (FIGHT + "  cells: [[1, 2]]\n", "not used by the goal win"),
        (FIGHT + "  goal: kills\n  count: 2\n", "lower it to 1"),
        (FIGHT + "  goal: crates\n  count: 2\n", "too few crates"),
        (PAINT + "  goal: paint\n  count: 21\n", "lower it to 20"),
        (FIGHT + "  goal: reach\n  cells: [[4, 4]]\n", "walls cut [4, 4] off"),
    ],
)
def test_a_key_that_means_nothing_here_gets_a_warning(load, text, words):
    (warning,) = load(text).warnings
    assert f"line {text.count(chr(10))}:" in warning
    assert words in warning


def test_every_shipped_challenge_is_written_back_as_it_was_read(load):
    files = list_challenges()
    assert files
    for file in files:
        assert load(rules_text(file.rules)).rules == file.rules
        assert load(changes_text(file.rules)).rules == file.rules


def test_a_players_own_follow_the_games_and_a_bad_one_is_listed(load):
    prepare()
    saved = [save_challenge(load("name: A trial\n" + FIGHT).rules) for _ in range(2)]
    (own_folder() / "bad.yaml").write_text(PAINT + "  goal: dance\n")
    (own_folder() / "plain.yaml").write_text(MAP)
    files = list_challenges()
    assert files == sorted(files, key=lambda file: (file.mode, file.is_own, file.order))
    own = {file.name: file for file in files if file.is_own}
    assert list(own) == ["a-trial", "a-trial-2", "plain", "bad"]
    assert own["a-trial"].rules == load_rules(saved[1]).rules
    assert "no `challenge` section" in str(own["plain"].problem)
    schema = saved[0].read_text().splitlines()[0].partition("$schema=")[2]
    assert Path(own_folder(), schema).is_file()


def test_only_what_changes_play_changes_the_fingerprint(load):
    original = fingerprint(load(FIGHT).rules)
    assert fingerprint(load(f"name: New\n{FIGHT}  text: Hi\n  order: 3\n").rules) == original
    assert fingerprint(load(FIGHT + "  seed: 2\n").rules) != original
    assert fingerprint(load(FIGHT + "players: {lives: 1}\n").rules) != original
