"""Whole rounds, from the first pick."""

from collections import Counter

import pytest

from game.bots import make_bot
from game.bots.controller import with_bots
from game.sim.dice import Dice
from game.sim.frame import MISSING, Frame
from game.sim.paint.board import Phase
from game.sim.paint.events import Acted, Fallen, Picked
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import ROSTER, STOCK
from tests.sim.staging import rules_of

LEVELS = ("easy", "normal", "hard")
IDLING = Frame(bytes(4))
RULES = {
    "default": rules_of("paint", round={"time_limit_seconds": 60}),
    "frantic": rules_of(
        "paint",
        arena={"width": 7, "height": 6, "trap_percent": 15},
        players={"step_seconds": 0.05, "edge_wait_seconds": 0, "respawn_seconds": 0.5},
        round={"time_limit_seconds": 20, "wipeout": "never"},
        characters={
            ability: {"ability": ability, "reach": 2, "seconds": 0, "cooldown_seconds": 0.5}
            for ability in STOCK
        },
    ),
    "vast": rules_of(
        "paint", arena={"width": 200, "height": 200}, round={"time_limit_seconds": 30}
    ),
}


def seated(levels, seed, rules=RULES["default"]):
    bots = [make_bot("paint", level, seat, seed) for seat, level in enumerate(levels)]
    return PaintMatch.new(rules, seed), bots


def play_out(match, bots, until=None):
    events = []
    while not match.result and match.phase is not until:
        events += match.step(with_bots(IDLING, bots, match))
    return events


def missteps(events):
    return [one for one in events if isinstance(one, Fallen) and one.cause in ("fall", "trap")]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
)
def test_each_level_beats_the_one_below(better, worse, seat):
    wins = 0
    for seed in range(5):
        match, bots = seated((worse, better) if seat else (better, worse), seed)
        play_out(match, bots)
        wins += match.result.winner == seat
    assert wins >= 3


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("level", LEVELS)
def test_bots_paint_and_never_fall(level, rules):
    match, bots = seated((level, level), 3, RULES[rules])
    assert missteps(play_out(match, bots)) == []
    assert min(team.cells for team in match.teams) >= 5


@pytest.mark.parametrize("rules", ["default", "frantic"])
@pytest.mark.parametrize("seed", range(4))
def test_late_and_lost_inputs_cause_no_fall(rules, seed):
    match, bots = seated(("hard", "hard"), seed, RULES[rules])
    play_out(match, bots, until=Phase.PLAY)
    dice, events, late = Dice.seeded(seed), [], []
    while not match.result:
        late.append(bots[0].press(match))
        if len(late) == 1 and not dice.below(4):
            held = MISSING
        else:
            del late[: len(late) > 1 and not dice.below(4)]
            held = late.pop(0)
        events += match.step(Frame(bytes([held, bots[1].press(match)])))
    assert missteps(events) == []
    assert match.teams[0].cells >= 5


@pytest.mark.parametrize("level", LEVELS)
def test_every_ability_is_used(level):
    rules = rules_of("paint", arena={"width": 9, "height": 7}, round={"time_limit_seconds": 60})
    rounds = (play_out(*seated((level, "easy"), seed, rules)) for seed in range(12))
    events = [event for events in rounds for event in events if getattr(event, "seat", 1) == 0]
    assert {event.ability for event in events if isinstance(event, Acted)} == set(STOCK)


def test_picks_are_even_and_come_after_a_pause():
    picks = Counter()
    for seed in range(150):
        match, bots = seated(("hard", "easy"), seed)
        assert not any(match.step(with_bots(IDLING, bots, match)) for _ in range(10))
        events = play_out(match, bots, until=Phase.SPAWNS)
        assert all(isinstance(event, Picked) for event in events)
        picks.update(match.teams[0].picks + match.teams[1].picks)
    assert all(75 <= picks[kind] <= 125 for kind in ROSTER)


def test_spawns_are_found_on_a_map_with_four_floor_cells():
    rules = rules_of("paint", arena={"map": ["....#", *["#####"] * 4]})
    match, bots = seated(("hard", "hard"), 1, rules)
    for _ in range(400):
        match.step(with_bots(IDLING, bots, match))
    assert match.phase is Phase.PLAY
