"""Every press reaches the match once, and soon."""

from itertools import groupby
from random import Random
from statistics import median

import pytest

from game.net.input_queue import InputQueue
from game.sim.frame import ACTION, IDLE, MISSING, SECOND
from game.sim.grid import DIRECTIONS
from harness.bad_link import POOR, Link
from tests.net.hosting import Table


def changes(inputs):
    return [held for held, _ in groupby(held for held in inputs if held != MISSING)]


@pytest.mark.parametrize("rate", [0.99, 1, 1.01])
@pytest.mark.parametrize("seed", range(3))
def test_no_tap_shot_or_switch_is_lost_or_doubled(seed, rate):
    choice, pressed = Random(seed).choice, []
    presses = [choice([*DIRECTIONS, ACTION, SECOND]) for _ in range(500)]
    script = [held for key in presses for held in [key] * choice((1, 1, 2)) + [IDLE]]

    def keys():
        pressed.append(script.pop(0) if script and table.now > 2 else IDLE)
        return pressed[-1]

    table = Table(seed=seed)
    table.pair(POOR, keys=keys, rate=rate)
    table.run(65)
    played = changes(frame.inputs[0] for frame in table.frames)
    assert [held for held in played if held != IDLE] == presses


@pytest.mark.parametrize("rate", [0.99, 1.01])
def test_inputs_come_back_confirmed_soon_whichever_clock_is_faster(rate):
    table = Table()
    ann, _ = table.pair(POOR, rate=rate)
    table.run(60)
    delays = sorted(ann.client.delays_ms.elements())
    assert median(delays) <= 175
    assert delays[len(delays) * 99 // 100] <= 300


@pytest.mark.parametrize(("before", "after"), [(0.01, 0.3), (0.3, 0.01)])
def test_the_clock_follows_a_link_that_changes(before, after):
    table = Table()
    ann, _ = table.pair(Link(delay=before))
    ann.link = Link(delay=after)
    table.run(4)
    assert table.host.guests[ann.client.token].early_ms == pytest.approx(60, abs=5)


@pytest.mark.parametrize(
    ("stamped", "played"),
    [
        pytest.param([(11, 1)], [MISSING, 1, MISSING], id="an early one waits"),
        pytest.param([(8, 1), (9, 0), (10, 1)], [1, 0, 1], id="late ones play in order"),
        pytest.param([(8, 1), (9, 1), (10, 2)], [1, 2, MISSING], id="a repeat is skipped"),
        pytest.param([(3, 1), (4, 2)], [2, MISSING, MISSING], id="seven late is too late"),
    ],
)
def test_backlog(stamped, played):
    backlog = InputQueue(stamped)
    assert [backlog.take(tick) for tick in (10, 11, 12)] == played
