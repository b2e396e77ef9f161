"""A snapshot may come from a stranger: it is refused, or it can be played."""

import pytest
from msgspec.structs import replace

from game.sim.arrows.pickups import Pickup
from game.sim.dice import Dice
from game.sim.frame import Frame, Join, Leave, NewRound
from game.sim.grid import NONE
from game.sim.snapshot import SnapshotError, checksum, restore, snapshot
from tests.sim.staging import brawl, mashed_frames, rules_of


def under_way(mode, ticks=150):
    series = brawl(mode, 5)
    for frame in mashed_frames(series, 5, ticks):
        series.step(frame)
    return series


@pytest.mark.parametrize("data", [b"", b"\xc1", b"\x90", b"not a snapshot", b"\x91" * 5000])
def test_other_bytes_are_refused(data):
    with pytest.raises(SnapshotError):
        restore(data)


@pytest.mark.parametrize("mode", ["arrows", "paint"])
def test_a_snapshot_cut_short_is_refused(mode):
    data = snapshot(under_way(mode))
    for length in range(len(data)):
        with pytest.raises(SnapshotError):
            restore(data[:length])


FORGERIES = {
    "off the map": ("arrows", lambda match: match.fighters[0], "at", (50, 50)),
    "facing nowhere": ("arrows", lambda match: match.fighters[0], "facing", NONE),
    "negative lives": ("arrows", lambda match: match.fighters[0], "lives", -1),
    "life off the map": ("arrows", lambda match: match, "extra_lives", [(-1, 0)]),
    "rules at odds": ("arrows", lambda m: m, "rules", rules_of("arrows", players={"lives": 9})),
    "rings on an open arena": ("arrows", lambda match: match, "rings", 1),
    "too many rings": ("marks", lambda match: match, "rings", 9),
    "crates that block nothing": ("marks", lambda match: match, "blocking", None),
    "pickup off the map": ("marks", lambda match: match, "pickups", (Pickup((9, 9), "speed"),)),
    "unknown pickup": ("marks", lambda match: match.fighters[0], "pickup", "wings"),
    "unknown character": ("paint", lambda match: match.everyone()[0], "kind", "wizard"),
    "too little paint": ("paint", lambda match: match, "paint", bytearray(3)),
    "a false score": ("paint", lambda match: match.teams[0], "cells", 999),
    "an empty team": ("paint", lambda match: match.teams[1], "characters", []),
}


@pytest.mark.parametrize(("mode", "part", "field", "value"), FORGERIES.values(), ids=FORGERIES)
def test_a_state_that_cannot_be_is_refused(mode, part, field, value):
    series = under_way(mode)
    setattr(part(series.match), field, value)
    with pytest.raises(SnapshotError):
        restore(snapshot(series))


@pytest.mark.parametrize(
    ("mode", "ticks"), [("arrows", 150), ("marks", 200), ("paint", 1), ("paint", 3), ("paint", 150)]
)
def test_a_damaged_snapshot_is_refused_or_plays_on(mode, ticks):
    original = under_way(mode, ticks)
    data, dice = snapshot(original), Dice.seeded(ticks)
    frames = []
    for frame in mashed_frames(original, 1, 30):
        original.step(frame)
        frames.append(frame)
    frames += [Frame(orders=(order,)) for order in (Join(1, "New"), Leave(0), NewRound(1))]
    played = 0
    for place in range(len(data)):
        for byte in (dice.below(6), dice.below(256)):
            try:
                series = restore(data[:place] + bytes([byte]) + data[place + 1 :])
            except SnapshotError:
                continue
            for frame in frames:
                series.step(frame)
            series.match.describe()
            played += bool(snapshot(series))
    assert 0 < played < len(data)


def test_the_checksum_follows_the_state_and_not_the_rules():
    series = under_way("arrows")
    before = checksum(series)
    series.match.rules = replace(series.rules, name="Renamed")
    assert checksum(series) == before
    assert restore(snapshot(series)).rules.name == "Renamed"
    series.match.fighters[0].kills += 1
    assert checksum(series) != before
