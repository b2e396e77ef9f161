"""No file that passes the check can crash or hang a match."""

import json

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st
from msgspec import inspect

from game.bots.controller import BotController, bot_seat
from game.files.problems import FileError
from game.sim.frame import MAX_SEATS, Frame
from game.sim.games import RULES
from game.sim.grid import MAX_SIDE, MIN_SIDE
from game.sim.paint.rules import ROSTER
from game.sim.series import Series
from game.sim.snapshot import checksum, restore, snapshot

TICKS = 300
SIGNS = {"arrows": ".#xS+", "paint": ".#^"}


@st.composite
def maps(draw, signs):
    sides = st.integers(MIN_SIDE, 9) | st.sampled_from([MIN_SIDE, MAX_SIDE])
    width, height, dice = draw(sides), draw(sides), draw(st.randoms(use_true_random=True))
    weights = [draw(st.integers(1, 4)) for _ in signs]
    return ["".join(dice.choices(signs, weights, k=width)) for _ in range(height)]


def values(kind, signs):
    """Anything that a key of this type allows, and often the ends of its range."""
    match kind:
        case inspect.Metadata():
            return values(kind.type, signs)
        case inspect.StructType():
            keys = {field.encode_name: values(field.type, signs) for field in kind.fields}
            return st.fixed_dictionaries(keys)
        case inspect.DictType():
            names = st.sampled_from([*ROSTER, "elf", "Big Ogre", "7"])
            return st.dictionaries(names, values(kind.value_type, signs))
        case inspect.IntType() | inspect.FloatType():
            between = st.integers if isinstance(kind, inspect.IntType) else st.floats
            near_the_least = between(kind.ge, min(kind.ge + 2, kind.le))
            return st.sampled_from([kind.ge, kind.le]) | between(kind.ge, kind.le) | near_the_least
        case inspect.VarTupleType():
            return st.lists(values(kind.item_type, signs), max_size=kind.max_length)
        case inspect.BoolType():
            return st.booleans()
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.StrType():
            return st.text(st.characters(categories=[*"LNPS"]), max_size=kind.max_length)
    assert isinstance(kind, inspect.UnionType), kind
    return st.none() | maps(signs)


@pytest.mark.parametrize("mode", RULES)
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.data(), st.integers(0, 2**32), st.integers(2, MAX_SEATS), st.booleans())
def test_rules_that_pass_can_be_played(load, mode, data, seed, players, online):
    written = data.draw(values(inspect.type_info(RULES[mode]), SIGNS[mode]))
    try:
        rules = load(json.dumps(written, ensure_ascii=False), mode).rules
    except FileError as error:
        keys = {problem.key for problem in error.problems}
    else:
        keys = set()
    # Each value is in its range, so only what keys mean together may be at fault.
    assert keys <= {"arena.map", "arena.crate_percent", "players.lives", "teams.count"}
    if keys:
        reject()

    players = max(players, rules.players_needed)
    seats = [bot_seat(number, "random") for number in range(players)]
    series, crew = Series.new(rules, seed, seats, online=online), BotController()
    for _ in range(TICKS):
        series.step(crew.fill_in(series, Frame(bytes(len(series.seats)), ())))
    assert not series.waiting
    assert checksum(restore(snapshot(series))) == checksum(series)
