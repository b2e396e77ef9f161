"""A replay plays as far as it is sound."""

import pytest

from game.cli import main
from game.cli import replay as command
from game.files.problems import FileError
from game.files.replays.replay import read_replay
from game.session.playback import MismatchError, Playback
from game.sim.snapshot import checksum
from tests.session.test_replays import OLD

DATA = OLD.read_bytes()


@pytest.fixture
def stored(tmp_path):
    def stored(data):
        (path := tmp_path / "one.replay").write_bytes(data)
        return path

    return stored


def test_zeros_from_any_byte_are_the_same_as_a_cut_there(stored):
    def outcome(data):
        try:
            return read_replay(stored(data)).ticks
        except FileError as error:
            return str(error)

    for size in [*range(40), *range(40, len(DATA) - 150, 23), *range(len(DATA) - 150, len(DATA))]:
        assert outcome(DATA[:size].ljust(len(DATA), b"\0")) == outcome(DATA[:size]), size


def test_verify_says_where_a_cut_file_stops(stored, capsys):
    assert main(["replay", str(stored(DATA[:-5] + bytes(4096))), "--verify"]) == 0
    assert "cut short there, at 18 s" in capsys.readouterr().out


def test_zeros_after_the_result_are_no_fault(stored):
    assert Playback(read_replay(stored(DATA + bytes(99)))).fault == ""


@pytest.mark.parametrize("damage", [b"\xaa" * 8, bytes(40)])
def test_damage_in_the_middle_fails_verify_but_can_be_watched(stored, monkeypatch, damage):
    at = len(DATA) - 150
    before = read_replay(stored(DATA[:at])).ticks
    path = stored(DATA[:at] + damage + DATA[at + len(damage) :])
    assert main(["replay", str(path), "--verify"]) == 2
    playback = Playback(read_replay(path, salvage=True))
    assert (playback.length, playback.fault) == (before, "the file is damaged there")
    monkeypatch.setattr(command, "watch_in_window", lambda path: 0)
    assert main(["replay", str(path)]) == 0


def test_damage_before_the_first_frame_leaves_nothing_to_salvage(stored):
    with pytest.raises(FileError, match="damaged"):
        read_replay(stored(DATA[:250] + bytes(9) + DATA[259:]), salvage=True)


@pytest.mark.parametrize("sound", [1, 5, 6])
def test_it_plays_to_the_last_checksum_that_matches(sound):
    replay = read_replay(OLD)
    replay.segments[sound] = replay.segments[sound]._replace(checksum=0)
    with pytest.raises(MismatchError):
        Playback(replay)
    playback = Playback(replay, salvage=True)
    playback.seek(9999)
    assert playback.position == 40 * sound
    assert checksum(playback.series) == replay.segments[sound - 1].checksum
    assert "no longer plays" in playback.fault
