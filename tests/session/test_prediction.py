"""One's own moves show at once and only once; all else waits for the host."""

import pytest

from game.net.lockstep.outbox import Sample
from game.session.prediction import Predictor
from game.sim.arrows.events import Hit, Shot, Stepped
from game.sim.frame import ACTION, IDLE, SECOND, Frame
from game.sim.grid import DOWN, LEFT, RIGHT
from game.sim.match import Move
from game.sim.paint.events import SetOff, Switched
from game.sim.series import Series
from game.sim.snapshot import checksum
from harness.bad_link import Link
from tests.net.hosting import Table
from tests.sim.staging import OPEN, TALENTS, people, rules_of, set_up


def duel():
    series = Series.new(rules_of("arrows", arena={"map": OPEN}), 1, people(2), online=True)
    ann, bob = series.match.fighters[:2]
    ann.at, ann.facing, bob.at, bob.facing = (0, 0), RIGHT, (6, 0), LEFT
    return series


def samples(series, *inputs):
    return [Sample(stamp, held, 0) for stamp, held in enumerate(inputs, series.tick)]


def confirm(predictor, series, *inputs):
    frame = Frame(bytes(inputs))
    events = series.step(frame)
    return predictor.confirm(series.tick, frame, events)


def kinds(events):
    return [type(event) for event in events]


def test_a_step_shows_at_once_on_a_copy_and_not_again():
    predictor, series = Predictor(), duel()
    before, unplayed = checksum(series), samples(series, DOWN, IDLE)
    ahead, moves = predictor.look_ahead(series, (0,), unplayed)
    assert (ahead.fighters[0].at, moves) == ((0, 1), [Stepped(0, (0, 0))])
    assert checksum(series) == before
    assert predictor.look_ahead(series, (0,), unplayed)[1] == []
    assert confirm(predictor, series, DOWN, DOWN) == [Stepped(1, (6, 0))]


def test_a_shot_shows_at_once_but_its_hit_waits():
    predictor, series = Predictor(), duel()
    assert kinds(predictor.look_ahead(series, (0,), samples(series, ACTION))[1]) == [Shot]
    assert kinds(confirm(predictor, series, ACTION, IDLE)) == [Hit]


def test_others_are_guessed_to_walk_on_but_never_to_shoot():
    predictor, series = Predictor(), duel()
    confirm(predictor, series, IDLE, LEFT | ACTION)
    ahead, moves = predictor.look_ahead(series, (0,), samples(series, *[IDLE] * 20))
    assert ahead.fighters[1].at[0] < series.match.fighters[1].at[0]
    assert (ahead.fighters[0].lives, moves) == (series.match.fighters[0].lives, [])


def test_a_move_that_never_came_true_does_not_hide_a_later_one():
    predictor, series = Predictor(), duel()
    predictor.look_ahead(series, (0,), samples(series, DOWN))
    for _ in range(12):
        confirm(predictor, series, IDLE, IDLE)
    assert kinds(confirm(predictor, series, DOWN, IDLE)) == [Stepped]


def test_nothing_moves_while_the_series_waits():
    series = duel()
    series.seats[1] = None
    assert Predictor().look_ahead(series, (0,), samples(series, DOWN))[1] == []


def test_moves_show_early_again_after_the_host_starts_anew():
    predictor, old, new = Predictor(), duel(), duel()
    for _ in range(50):
        confirm(predictor, old, IDLE, IDLE)
    predictor.look_ahead(old, (0,), samples(old, DOWN))
    confirm(predictor, new, IDLE, IDLE)
    assert kinds(predictor.look_ahead(new, (0,), samples(new, DOWN))[1]) == [Stepped]


def test_a_switch_and_a_step_show_at_once_in_paint():
    rules = rules_of("paint", arena={"map": OPEN}, characters=TALENTS)
    series = set_up(Series.new(rules, 1, people(2), online=True))
    _, moves = Predictor().look_ahead(series, (0,), samples(series, SECOND, IDLE, RIGHT))
    assert kinds(moves) == [Switched, SetOff]


@pytest.mark.parametrize("loss", [0, 0.05])
def test_over_a_slow_link_each_move_shows_once_as_its_key_is_read(loss):
    table = Table(arena={"map": ["." * 40] * 40}, players={"shot_cooldown_seconds": 0.2})
    predictor, script, pressed, shown = Predictor(), [], [], []

    def keys():
        if held := script.pop(0) if script else IDLE:
            pressed.append(table.now)
        return held

    def show(events):
        shown.extend((table.now, event) for event in events if isinstance(event, Move))

    def on_tick(series, frame, events):
        show(predictor.confirm(series.tick, frame, events))

    def look():
        show(predictor.look_ahead(ann.client.series, (0,), ann.client.outbox.unplayed)[1])

    ann, _ = table.pair(Link(delay=0.125, loss=loss), keys=keys, on_tick=on_tick)
    script += [held for key in [RIGHT, ACTION, LEFT, DOWN] * 8 for held in [key] + [IDLE] * 6]
    table.run(13, look)
    assert [when for when, _ in shown] == pressed
    assert [move for _, move in shown] == [one for one in table.events if isinstance(one, Move)]


def test_a_screen_in_paint_has_only_ones_own_step_ahead():
    rules = rules_of("paint", arena={"map": OPEN}, characters=TALENTS)
    predictor, series = Predictor(), set_up(Series.new(rules, 1, people(2), online=True))
    confirm(predictor, series, IDLE, LEFT)
    view = predictor.on_screen(series, 0, samples(series, RIGHT, *[IDLE] * 25))
    assert view.teams[0].characters[0].at == (1, 0)
    assert view.teams[1].characters == series.match.teams[1].characters
    assert view.paint == series.match.paint
