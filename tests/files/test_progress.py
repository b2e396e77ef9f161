"""Stars and best runs are stored, and nothing resets them."""

import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.files.challenges import ChallengeFile, read_challenge
from game.files.progress import Best, Progress, best_folder
from game.sim.challenge.starting import start_challenge
from game.sim.interface import with_keys
from game.sim.match import Result

FORMATS = Path(__file__).parent / "formats"
RULES = read_challenge(FORMATS / "challenge-1.yaml").rules
FILES = [ChallengeFile(name, Path(name), RULES) for name in "abcdefgh"]
A, B, C = FILES[:3]


def finish(file, seconds=5, people=1, replay=None, ending="goal"):
    """Up to 10 s earns three stars, and up to 20 s two."""
    series = start_challenge(file.rules, ["Ada", "Bo"][:people])
    series.attempt.ticks = ticks = seconds * 20
    series.match.result = Result(0, ticks, ending)
    return Progress.load().record(file, series, replay)


def stars():
    progress = Progress.load()
    return [progress.stars(file) for file in (A, B, C)]


def edit(home, change):
    data = json.loads((home / "progress.json").read_text())
    change(data)
    (home / "progress.json").write_text(json.dumps(data))


def test_version_1_opens_whole(home):
    shutil.copy(FORMATS / "progress-1.json", home / "progress.json")
    progress = Progress.load()
    counts = dict.fromkeys(["shots", "wounds", "steps", "stray", "kills", "collected", "cells"], 0)
    assert progress.best(A) == Best(2, 15, counts | {"lead": 0}, None, is_outdated=False)
    assert progress.best(B, people=2).seconds == 5
    assert (stars(), progress.warnings) == ([2, 3, 0], [])


def test_only_a_better_run_replaces_the_best_and_its_replay(tmp_path):
    replay, news = tmp_path / "run.replay", []
    assert not finish(A, ending="failed")
    for seconds in (25, 15, 15, 12, 30):
        replay.write_text(str(seconds))
        news.append(finish(A, seconds, replay=replay))
    best = Progress.load().best(A)
    assert news == [True, True, False, True, False]
    assert (best.stars, best.seconds, best.replay.read_text()) == (2, 12, "12")
    assert list(best_folder().iterdir()) == [best.replay]


def test_a_changed_challenge_keeps_its_stars_and_takes_a_new_best():
    finish(A)
    changed = A._replace(rules=with_keys(RULES, "players", lives=1))
    assert Progress.load().best(changed).is_outdated
    assert finish(changed, 25)
    best = Progress.load().best(changed)
    assert (best.seconds, best.is_outdated, stars()[0]) == (25, False, 3)


def test_what_is_not_understood_is_kept(home):
    finish(A)
    edit(home, lambda data: data["challenges"].update(gone={"stars": 2}, odd=[1]))
    edit(home, lambda data: data.update(later=True))
    finish(B)
    data = json.loads((home / "progress.json").read_text())
    assert (data["later"], list(data["challenges"])) == (True, ["a", "gone", "odd", "b"])


@pytest.mark.parametrize("damage", [None, "x", {"stars": 99}, {"stars": 1, "best": {"ticks": -1}}])
def test_a_damaged_entry_comes_from_the_spare_copy(home, damage):
    finish(A)
    edit(home, lambda data: data["challenges"].update(a=damage))
    finish(B, 15)
    assert (stars(), Progress.load().best(A).seconds) == ([3, 2, 0], 5)


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, b"[]", b'{"version": 1', b"[" * 5000, b"\xff"])
def test_a_damaged_file_is_kept_aside_and_costs_no_star(home, damage):
    finish(A)
    (home / "progress.json").write_bytes(damage)
    assert "damaged" in Progress.load().warnings[0]
    finish(B)
    assert (stars(), Progress.load().warnings) == ([3, 3, 0], [])
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [damage]


def test_a_newer_releases_file_is_left_alone(home):
    finish(A)
    edit(home, lambda data: data.update(version=2))
    newer = (home / "progress.json").read_bytes()
    finish(B, 15)
    assert (stars(), (home / "progress.json").read_bytes()) == ([3, 2, 0], newer)
    assert "newer" in Progress.load().warnings[0]


def test_a_failed_save_loses_nothing(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space")

    finish(A, 15)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        finish(A)
    assert stars() == [2, 0, 0]


def test_a_replays_name_cannot_lead_out_of_its_folder(home):
    finish(A, 15)
    best_folder().mkdir()
    (home / "mine.replay").touch()
    edit(home, lambda data: data["challenges"]["a"]["best"].update(replay="../mine.replay"))
    finish(A)
    assert (home / "mine.replay").exists()


def test_windows_that_save_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as windows:
        assert all(windows.map(finish, FILES))
    assert all(map(Progress.load().stars, FILES))


def test_three_unfinished_are_always_open():
    own = ChallengeFile("a", Path("a"), RULES, is_own=True)
    files = [*FILES, own]

    def to_open():
        return [Progress.load().wins_to_open(file, files) for file in files]

    assert to_open() == [0, 0, 0, 1, 2, 3, 4, 5, 0]
    finish(own)
    assert to_open()[3] == 1
    finish(C, people=2)
    finish(FILES[3])
    assert to_open() == [0, 0, 0, 0, 0, 1, 2, 3, 0]
