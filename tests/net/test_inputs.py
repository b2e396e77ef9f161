"""Every press reaches the match once, and soon."""

from itertools import groupby
from random import Random
from statistics import median

import pytest

from game.net.lockstep.input_queue import InputQueue, packed
from game.party.messages import Introduction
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


@pytest.mark.parametrize("players", [2, 8])
def test_no_tap_of_any_player_at_one_machine_is_lost(players):
    choice = Random(players).choice
    presses = [[choice([*DIRECTIONS, ACTION, SECOND]) for _ in range(100)] for _ in range(players)]
    scripts = [
        [held for key in own for held in [key] * choice((1, 2)) + [IDLE] * choice((1, 3))]
        for own in presses
    ]

    def keys():
        going = scripts if table.now > 3 else ()
        return packed({index: one.pop(0) for index, one in enumerate(going) if one})

    table = Table()
    sofa = table.enter("P0", POOR, keys=keys)
    for index in range(1, players):
        sofa.guest.tell(Introduction(f"P{index}"), index)
    table.run(30)
    assert (sofa.client.seats, len(table.host.connections)) == (tuple(range(players)), 1)
    for seat, own in enumerate(presses):
        played = changes(frame.inputs[seat] for frame in table.frames)
        assert [held for held in played if held != IDLE] == own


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
    connection = table.host.connections[ann.client.token]
    assert connection.early_ms == pytest.approx(1000 * connection.margin.seconds, abs=10)


@pytest.mark.parametrize(
    ("stamped", "played"),
    [
        pytest.param([(11, 1)], [MISSING, 1, MISSING], id="an early one waits"),
        pytest.param([(8, 1), (9, 0), (10, 1)], [1, 0, 1], id="late ones play in order"),
        pytest.param([(8, 1), (9, 1), (10, 2)], [1, 2, MISSING], id="a repeat is skipped"),
        pytest.param([(2, 1), (3, 2)], [2, MISSING, MISSING], id="eight late is too late"),
    ],
)
def test_the_input_queue(stamped, played):
    queue = InputQueue(stamped)
    assert [queue.take(tick) for tick in (10, 11, 12)] == played
