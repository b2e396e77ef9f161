"""A snapshot that the host pushes costs a client no input and no wait, and the host little."""

from itertools import pairwise

import pytest

from game.net.lockstep import wire
from game.party.messages import Introduction, LeaveParty
from game.sim.frame import MISSING
from harness.bad_link import Link, busy_keys
from tests.net.hosting import Table
from tests.party.gathering import Party, arrows

FAR = Link(delay=0.075)


def short_rounds():
    return Table(round={"time_limit_seconds": 2, "result_seconds": 1})


def test_no_input_is_missing_and_no_frame_waits_as_rounds_start():
    table, times = short_rounds(), []
    ann, _ = table.pair(FAR, keys=busy_keys(1), on_tick=lambda *_: times.append(table.now))
    start, epoch = len(table.frames), ann.client.epoch
    times.clear()
    table.run(10)
    assert ann.client.epoch >= epoch + 3
    assert MISSING not in [frame.inputs[ann.seat] for frame in table.frames[start:]]
    assert len(times) == 200
    assert max(later - earlier for earlier, later in pairwise(times)) == pytest.approx(0.05)


def test_no_input_is_missing_in_the_first_round_after_a_lobby():
    party, inputs = Party(arrows(), lobby=True, link=FAR), []
    party.enter("Ann", on_tick=lambda series, frame: series.waiting or inputs.append(frame.inputs))
    party.enter("Bob")
    party.run(1)
    party.start()
    party.run(1)
    assert len(inputs) > 15
    assert MISSING not in [one[0] for one in inputs]


def test_no_input_is_missing_when_a_housemate_takes_a_seat():
    table = Table()
    ann, _ = table.pair(FAR, keys=busy_keys(1))
    start = len(table.frames)
    ann.guest.tell(Introduction("Cy"), 1)
    table.run(2)
    assert ann.client.seats == (0, 2)
    assert MISSING not in [frame.inputs[0] for frame in table.frames[start:]]


def test_a_client_whose_chunks_are_lost_sends_inputs_and_plays_no_frame_on_its_old_series():
    table = short_rounds()
    ann, bob = table.pair(FAR, keys=busy_keys(1))
    receive, start, epoch = ann.receive, len(table.frames), table.host.epoch
    ann.receive = lambda data, now: (
        [] if isinstance(wire.decode(data), wire.Chunk) else receive(data, now)
    )
    assert table.run(5, lambda: table.host.epoch > epoch)
    table.run(0.3)
    assert (ann.client.epoch, bob.client.epoch) == (epoch, epoch + 1)
    ann.receive = receive
    table.run(1)
    assert table.in_step(ann)
    assert ann.client.desyncs == table.host.repairs == 0
    assert MISSING not in [frame.inputs[0] for frame in table.frames[start:]]


def test_seats_that_change_in_every_tick_cost_four_snapshots_a_second():
    table = Table()
    ann, _ = table.pair()
    snapshot = table.host.connections[ann.client.token].snapshot
    before = snapshot.request
    for tick in range(15):
        ann.guest.tell(LeaveParty() if tick % 2 else Introduction("Cy"), 1)
        table.run(0.05)
    table.run(0.25)
    assert 1 <= snapshot.request - before <= 4
    assert ann.client.seats == (0, 2)
    assert table.in_step(ann)
