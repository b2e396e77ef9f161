"""A try at a challenge is recorded and stored, and its replay proves it."""

from contextlib import closing
from pathlib import Path

import pytest

from game.cli import main
from game.editor.challenge import as_challenge
from game.editor.document import MapDocument
from game.files.keeping import save_challenge
from game.files.progress import Progress
from game.files.replays import store as replay_store
from game.files.replays.replay import ReplayWriter, read_replay
from game.files.rules.challenges import read_challenge
from game.session.challenge import ChallengeSession
from game.session.playback import verdict
from game.session.proof import challenge_of, doubt
from game.sim.frame import ACTION, IDLE, Frame
from game.sim.grid import DOWN, RIGHT
from game.sim.interface import with_keys
from game.sim.match import Result
from tests.sim.staging import brawl

FILE = read_challenge(Path(__file__).parents[1] / "files" / "formats" / "challenge-1.yaml")


def tried(file, *held):
    session = ChallengeSession(file, "AB"[: len(held)], [lambda one=one: one for one in held])
    while not session.series.match.result:
        session.advance(0.5)
    session.close()
    return session


def test_the_best_run_is_stored_and_verifies(capsys):
    file = read_challenge(save_challenge(FILE.rules))
    first, second = tried(file, ACTION), tried(file, ACTION)
    assert (first.stars, first.is_new_best, first.previous_best) == (3, True, None)
    assert (second.is_new_best, second.trouble) == (False, "")
    assert main(["replay", str(second.previous_best.replay), "--verify"]) == 0
    assert "3 of 3 stars. It is a true run of one-target.yaml." in capsys.readouterr().out


def test_a_failed_try_stores_nothing():
    assert verdict(tried(FILE, IDLE).series) == "Challenge failed"
    assert Progress.load().best(FILE) is None


def test_two_people_play_one_side_of_paint():
    rules = as_challenge(MapDocument.empty("paint"), "survive", seconds=2)
    file = read_challenge(save_challenge(rules))
    session = tried(file, IDLE, RIGHT)
    first, second = session.series.match.teams[0].characters
    assert (first.at == first.spawn, second.at == second.spawn) == (True, False)
    best = Progress.load().best(file, people=2)
    replay = read_replay(best.replay)
    assert (best.is_outdated, doubt(replay), challenge_of(replay, [file])) == (False, "", file)


def test_retries_push_out_neither_other_replays_nor_the_best(monkeypatch):
    monkeypatch.setattr(replay_store, "KEPT", 2)
    monkeypatch.setattr(replay_store, "KEPT_TRIES", 2)
    with closing(replay_store.ReplayStore()) as store:
        file, label = store.new_replay(series := brawl("arrows", 1))
    with file:
        ReplayWriter(file, label, series)
    for _ in range(5):
        tried(FILE, ACTION)
    assert replay_store.replays()[2:] == [Path(file.name)]
    assert Progress.load().best(FILE).replay


def test_stars_are_stored_even_if_no_replay_can_be(home):
    (home / "replays").touch()
    assert "its replay could not" in tried(FILE, ACTION).trouble
    assert Progress.load().stars(FILE) == 3


def test_a_result_that_cannot_be_stored_says_so(home):
    (home / "progress.json").mkdir()
    assert "could not be saved" in tried(FILE, ACTION).trouble


def test_a_doctored_replay_proves_nothing():
    path = tried(FILE, ACTION).progress.best(FILE).replay
    replay = read_replay(path)
    harder = FILE._replace(rules=with_keys(FILE.rules, "players", lives=1))
    assert challenge_of(replay, [harder]) is None
    replay.start.match.fighters[0].lives += 1
    assert "does not start" in doubt(replay)
    replay = read_replay(path)
    replay.segments[0].frames[0] = Frame(bytes([IDLE, DOWN]))
    assert "its bots" in doubt(replay)


def test_losing_to_several_bots_is_no_draw():
    series = brawl("arrows", 1)
    series.match.result = Result(None, 1, "humans_dead")
    assert verdict(series) == "Lost to the bots"


@pytest.mark.parametrize(
    "command", ["simulate --rounds 1 --jobs 1", "server --port 0 --duration 0.1"]
)
def test_other_commands_say_that_they_ignore_the_challenge(capsys, monkeypatch, command):
    monkeypatch.setattr("sys.stdin", None)
    assert main([*command.split(), "--config", str(FILE.path)]) == 0
    assert "challenge: is ignored here" in capsys.readouterr().err
