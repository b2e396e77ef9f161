"""No file that passes the check can crash or hang a match."""

import json
from functools import cache

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st
from msgspec import inspect

from game.bots.controller import BotController, bot_seat
from game.files.problems import FileError
from game.files.reading.reader import type_info
from game.files.reading.scalars import is_rows
from game.files.rules.schema import bare
from game.files.rules.share_code import read_share_code, share_code
from game.files.rules.writer import changes_text, rules_text
from game.sim.challenge.starting import start_challenge
from game.sim.frame import MAX_SEATS, Frame
from game.sim.games import RULES
from game.sim.grid import MAX_SIDE, MIN_SIDE
from game.sim.paint.rules import ROSTER
from game.sim.series import Series
from game.sim.snapshot import checksum, restore, snapshot

TICKS = 300
SIGNS = {"arrows": ".#xS+H", "paint": ".#^H"}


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
            fields = [field for field in kind.fields if field.name != "challenge"]
            keys = {field.encode_name: values(field.type, signs) for field in fields}
            return st.fixed_dictionaries(keys)
        case inspect.DictType():
            names = st.sampled_from([*ROSTER, "elf", "Big Ogre", "7"])
            return st.dictionaries(names, values(kind.value_type, signs))
        case inspect.IntType() | inspect.FloatType():
            between = st.integers if isinstance(kind, inspect.IntType) else st.floats
            near_the_least = between(kind.ge, min(kind.ge + 2, kind.le))
            return st.sampled_from([kind.ge, kind.le]) | between(kind.ge, kind.le) | near_the_least
        case inspect.VarTupleType():
            least, most = kind.min_length or 0, kind.max_length
            return st.lists(values(kind.item_type, signs), min_size=least, max_size=most)
        case inspect.TupleType():
            # A cell, which `spread_out` chooses.
            return st.just(())
        case inspect.BoolType():
            return st.booleans()
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.StrType():
            return st.text(st.characters(categories=[*"LNPS"]), max_size=kind.max_length)
    assert isinstance(kind, inspect.UnionType), kind
    return st.none() | (maps(signs) if is_rows(kind.types[0]) else values(kind.types[0], signs))


@cache
def any_keys(mode):
    """Cached, because Hypothesis is slow to build and check a strategy of this size."""
    return values(type_info(RULES[mode]), SIGNS[mode])


@cache
def any_challenge(mode):
    """Always with a `player` and a `rival`, if the game has that key: the check needs them."""
    (section,) = (key.type for key in type_info(RULES[mode]).fields if key.name == "challenge")
    return st.fixed_dictionaries(
        {
            key.name: values(bare(key.type) if key.name in ("player", "rival") else key.type, "")
            for key in bare(section).fields
        }
    )


@pytest.mark.parametrize("mode", RULES)
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.data(), st.integers(0, 2**32), st.integers(2, MAX_SEATS), st.booleans())
def test_rules_that_pass_can_be_played(load, mode, data, seed, players, online):
    written = data.draw(any_keys(mode))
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
    assert read_share_code(share_code(rules)).rules == rules

    players = max(players, rules.players_needed)
    seats = [bot_seat(number, "random") for number in range(players)]
    series, crew = Series.new(rules, seed, seats, online=online), BotController()
    for _ in range(TICKS):
        series.step(crew.fill_in(series, Frame(bytes(len(series.seats)), ())))
    assert not series.waiting
    assert checksum(restore(snapshot(series))) == checksum(series)


def spread_out(value, cells, key=""):
    """The same keys, but with no cell twice, and with characters that there are."""
    if isinstance(value, dict):
        return {name: spread_out(inner, cells, name) for name, inner in value.items()}
    if key == "characters":
        return list(ROSTER)[:2]
    if isinstance(value, list):
        return [spread_out(item, cells) for item in value[:6]]
    return next(cells) if isinstance(value, tuple) else value


@pytest.mark.parametrize("mode", RULES)
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.data(), st.randoms(use_true_random=True))
def test_a_challenge_that_passes_can_be_played_and_written(load, mode, data, dice):
    cells = dice.sample([(x, y) for x in range(7) for y in range(7)], 49)
    written = {
        "arena": {"map": ["." * 7] * 7},
        "round": {"time_limit_seconds": 5},
        "challenge": spread_out(data.draw(any_challenge(mode)), iter(cells)),
    } | ({"teams": {"count": 4}} if mode == "arrows" else {})
    try:
        rules = load(json.dumps(written, ensure_ascii=False), mode).rules
    except FileError:
        reject()
    assert load(rules_text(rules)).rules == load(changes_text(rules)).rules == rules
    assert read_share_code(share_code(rules)).rules == rules

    series = start_challenge(rules, "AB"[: rules.challenge.most_people])
    crew = BotController()
    for _ in range(TICKS):
        series.step(crew.fill_in(series, Frame(dice.randbytes(len(series.seats)), ())))
    assert series.match.result.ending in ("goal", "failed")
    assert checksum(restore(snapshot(series))) == checksum(series)
