"""What holds in every match, whatever keys are pressed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.sim.arena import FLOOR
from game.sim.frame import Frame
from game.sim.snapshot import checksum, restore, snapshot
from tests.sim.staging import EXTRAS, brawl, mashed_frames

both_games = pytest.mark.parametrize("mode", ["arrows", "paint", *EXTRAS])
TICKS = 600


def checksums(mode, seed):
    series, sums = brawl(mode, seed), []
    for frame in mashed_frames(series, seed, TICKS):
        series.step(frame)
        sums.append(checksum(series))
    return sums


@both_games
def test_the_same_seed_and_inputs_give_the_same_checksums(mode):
    assert checksums(mode, 1) == checksums(mode, 1) != checksums(mode, 2)


@pytest.mark.parametrize(("mode", "expected"), [("arrows", 848042515), ("paint", 4054748293)])
def test_a_known_match_keeps_its_checksum(mode, expected):
    """If this changes, so does the outcome of every stored replay."""
    assert checksums(mode, 7)[-1] == expected


@both_games
def test_another_process_with_another_hash_seed_agrees(mode):
    program = f"from tests.sim.test_determinism import checksums; print(checksums({mode!r}, 3))"
    child = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "4242"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert child.stdout.strip() == str(checksums(mode, 3))


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_at_every_tick_changes_nothing(mode, seed):
    series, restored = brawl(mode, seed), brawl(mode, seed)
    for frame in mashed_frames(series, seed, TICKS):
        restored = restore(snapshot(restored))
        assert restored.step(frame) == series.step(frame)
        assert checksum(restored) == checksum(series)


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_a_copy_plays_alike_and_leaves_its_original_alone(mode, seed):
    series = brawl(mode, seed)
    for frame in mashed_frames(series, seed, TICKS):
        before, twin = snapshot(series), series.copy()
        events = twin.step(frame)
        assert snapshot(series) == before
        assert series.step(frame) == events
        assert snapshot(series) == snapshot(twin)


@both_games
@pytest.mark.parametrize("seed", range(10))
def test_no_two_living_fighters_hold_one_cell(mode, seed):
    series = brawl(mode, seed)
    for frame in mashed_frames(series, seed, TICKS):
        series.step(frame)
        match = series.match
        if mode != "paint":
            terrain = match.terrain
            held = standing = [fighter.at for _, fighter in match.living()]
        else:
            terrain = match.arena
            held = match.held_cells()
            standing = [one.at for one in match.everyone() if one.alive and not one.step]
        assert len(set(held)) == len(held)
        assert all(terrain.at(cell) == FLOOR for cell in standing)


@pytest.mark.parametrize("mode", ["arrows", *EXTRAS])
@pytest.mark.parametrize("seed", range(10))
def test_swapping_seats_in_arrows_swaps_the_outcome(mode, seed):
    series = brawl(mode, seed)
    match, mirror = series.match, series.match.copy()
    mirror.fighters[:6] = mirror.fighters[5::-1]
    for frame in mashed_frames(series, seed, 440):
        match.step(frame)
        mirror.step(Frame(frame.inputs[5::-1]))
        assert mirror.fighters[:6] == match.fighters[5::-1]
        assert mirror.extra_lives == match.extra_lives
        assert (mirror.pickups, mirror.terrain) == (match.pickups, match.terrain)
    winner = match.result.winner
    assert mirror.result.winner == (None if winner is None else 5 - winner)


@pytest.mark.parametrize("seed", range(20))
def test_swapping_seats_in_paint_swaps_the_outcome(seed):
    series, mirror = brawl("paint", seed), brawl("paint", seed)
    for frame in mashed_frames(series, seed, TICKS):
        series.step(frame)
        orders = [replace(pick, seat=1 - pick.seat) for pick in reversed(frame.orders)]
        mirror.step(Frame(frame.inputs[::-1], tuple(orders)))
        state, mirrored = series.match.describe(), mirror.match.describe()
        assert mirrored["players"] == state["players"][::-1]
        assert mirrored["map"] == [row.translate(str.maketrans("12", "21")) for row in state["map"]]
