"""What holds for any rules with pickups, crates, marked cells and a closing ring."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.sim.arrows.pickups import KINDS, ArrowsPickups, Pickup
from game.sim.arrows.state import MOST_PICKUPS
from game.sim.frame import MAX_LAG, MAX_SEATS, Frame
from game.sim.games import new_match
from game.sim.grid import MAX_SIDE
from game.sim.series import Series
from game.sim.snapshot import MAX_SNAPSHOT, restore, snapshot
from game.sim.ticks import ticks
from tests.sim.staging import mashed_frames, people, play, rules_of

SIDES = st.integers(5, 9)
RANDOM_ARENAS = st.fixed_dictionaries(
    {"width": SIDES, "height": SIDES}
    | {key: st.integers(0, 40) for key in ("obstacle_percent", "crate_percent")}
)
ROWS = st.lists(st.sampled_from("...#xS+"), min_size=6, max_size=6).map("".join)
DRAWN_ARENAS = st.fixed_dictionaries({"map": st.lists(ROWS, min_size=5, max_size=7)})


@st.composite
def shrinking_series(draw):
    rules = rules_of(
        "arrows",
        arena=draw(RANDOM_ARENAS | DRAWN_ARENAS),
        players={"respawn_seconds": draw(st.sampled_from([0, 0.5])), "shot_cooldown_seconds": 0.3},
        pickups={
            "every_seconds": draw(st.sampled_from([0, 0.05, 0.5])),
            "kinds": draw(st.lists(st.sampled_from(list(KINDS)))),
            "in_crates_percent": draw(st.integers(0, 100)),
        },
        round={"shrink_after_seconds": draw(st.floats(0.001, 3)), "shrink_every_seconds": 1},
        teams={"count": draw(st.sampled_from([0, 2, 3])), "friendly_fire": draw(st.booleans())},
    )
    count = draw(st.integers(2, MAX_SEATS))
    assume(not any(rules.flaws(count)))
    series = Series.new(rules, draw(st.integers(0, 999)), people(count), online=draw(st.booleans()))
    assert len(series.match.living()) == count
    for seat in range(count):
        series.match.set_lag(seat, draw(st.integers(0, MAX_LAG)))
    return series


@settings(max_examples=60)
@given(shrinking_series())
def test_every_shrinking_round_ends_and_restores_on_the_way(series):
    match = series.match
    rings = (min(match.arena.width, match.arena.height) + 1) // 2
    longest = ticks(match.rules.round.shrink_after_seconds + rings) + 1
    for frame in mashed_frames(series, 1, longest):
        match.step(frame)
        assert restore(snapshot(series)).match == match
        assert all(match.ring_of(one.at) >= match.rings for _, one in match.living())
    assert match.result


def test_fighters_take_every_start_that_is_not_cut_off_and_then_other_floor():
    rules = rules_of("arrows", arena={"map": ["S#...", "##..S", ".....", "S....", "....."]})
    for seed in range(20):
        cells = set(new_match(rules, seed, people(3)).standing())
        assert cells > {(4, 1), (0, 3)}
        assert (0, 0) not in cells


def test_a_pickup_lasts_as_long_as_its_table_says():
    for kind, effect in ArrowsPickups().effects.items():
        match = new_match(rules_of("arrows", pickups={"every_seconds": 3600}), 1, people(2))
        fighter = match.fighters[0]
        match.pickups = (Pickup(fighter.at, kind),)
        play(match, ticks(effect.seconds) - 1)
        assert fighter.pickup == kind
        match.step(Frame())
        assert not fighter.pickup


def test_the_fullest_snapshot_takes_under_half_of_the_limit():
    arena = {"width": MAX_SIDE, "height": MAX_SIDE, "obstacle_percent": 0, "crate_percent": 40}
    rules = rules_of(
        "arrows", arena=arena, pickups={"every_seconds": 1}, round={"shrink_after_seconds": 0.1}
    )
    series = Series.new(rules, 1, people(MAX_SEATS), online=True)
    match = series.match
    match.set_lag(0, MAX_LAG)
    play(match, MAX_LAG)
    match.pickups = tuple(Pickup(cell, "shield") for cell in match.arena.ground[:MOST_PICKUPS])
    match.extra_lives = list(match.arena.ground[MOST_PICKUPS:])
    assert len(snapshot(series)) < MAX_SNAPSHOT // 2
    assert restore(snapshot(series)).match == match
