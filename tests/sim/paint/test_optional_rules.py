"""What holds for enclosing, home speed, queued commands and the hill."""

import pytest
from msgspec.structs import replace

from game.sim.arena import FLOOR
from game.sim.dice import Dice
from game.sim.frame import Frame
from game.sim.grid import neighbours
from game.sim.paint import match as paint_match
from game.sim.paint.enclosing import opponents_cells
from game.sim.paint.events import Enclosed, Queued
from game.sim.series import Series
from game.sim.snapshot import restore, snapshot
from tests.sim.staging import TALENTS, mashed_frames, people, rules_of

SEEDS = 40


def brawl(seed, **sections):
    rules = rules_of(
        "paint",
        arena={"width": 8, "height": 7},
        players={"step_seconds": 0.2, "respawn_seconds": 0.2, "queue_commands": True},
        territory={"enclose": True, "home_speed_percent": 400},
        round={"wipeout": "never"},
        characters=TALENTS,
        **sections,
    )
    return Series.new(rules, seed, people(2), online=True)


def by_flooding_everything(board, side, *_):
    """The rule as it is stated: all that cannot be reached from outside or from an opponent."""
    arena = board.arena
    reached = [(-1, -1), *(c for c in opponents_cells(board, side) if not board.has_paint(side, c))]
    seen = set(reached)
    for cell in reached:
        for x, y in neighbours(cell):
            is_near = -1 <= x <= arena.width and -1 <= y <= arena.height
            if is_near and (x, y) not in seen and not board.has_paint(side, (x, y)):
                seen.add((x, y))
                reached.append((x, y))
    cells = ((x, y) for x in range(arena.width) for y in range(arena.height))
    return [
        cell
        for cell in cells
        if cell not in seen and arena.at(cell) == FLOOR and not board.has_paint(side, cell)
    ]


def painted_at_random(seed):
    """With many loops that are nearly closed, and none that is."""
    series, dice = brawl(seed), Dice.seeded(seed, 1)
    match = series.match
    frames = mashed_frames(series, seed, 999)
    while not match.in_play:
        series.step(next(frames))
    for cell in dice.shuffled(match.arena.ground):
        trial, side = match.copy(), (seed + (not dice.below(5))) % 2
        trial.paint_cell(side, cell)
        if not by_flooding_everything(trial, side):
            match.paint_cell(side, cell)
    return series


def test_searching_only_what_changed_encloses_the_same_as_flooding_everything(monkeypatch):
    enclosures = 0
    for seed in range(SEEDS):
        series = painted_at_random(seed)
        for frame in mashed_frames(series, seed, 80):
            flooded = series.copy()
            events = series.step(frame)
            with monkeypatch.context() as patch:
                patch.setattr(paint_match, "enclosed", by_flooding_everything)
                assert flooded.step(frame) == events
            enclosures += sum(isinstance(event, Enclosed) for event in events)
    assert enclosures > SEEDS // 4


@pytest.mark.parametrize("seed", range(6))
def test_swapping_seats_swaps_the_outcome_and_a_snapshot_changes_nothing(seed):
    hill = {"seconds_to_win": 10, "move_every_seconds": seed % 3}
    series, mirror, events = brawl(seed, hill=hill), brawl(seed, hill=hill), []
    for frame in mashed_frames(series, seed, 400):
        events += series.step(frame)
        orders = [replace(pick, seat=1 - pick.seat) for pick in reversed(frame.orders)]
        mirror = restore(snapshot(mirror))
        mirror.step(Frame(frame.inputs[::-1], tuple(orders)))
        state, mirrored = series.match.describe(), mirror.match.describe()
        cells = [one.at for one in series.match.everyone() if one.alive]
        assert len(set(cells)) == len(cells)
        assert mirrored["players"] == state["players"][::-1]
        assert mirrored["map"] == [row.translate(str.maketrans("12", "21")) for row in state["map"]]
    assert any(isinstance(event, Queued) for event in events)
