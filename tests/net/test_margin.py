"""Inputs wait as long as their link needs, and no longer."""

from itertools import cycle, groupby

import pytest

from game.net.lockstep import wire
from game.net.lockstep.margin import Margin
from game.party.machine import LocalInputs, Machine
from game.party.messages import Introduction
from game.sim.frame import ACTION, IDLE, MISSING, Frame
from game.sim.grid import DIRECTIONS
from harness.bad_link import AWFUL, BUSY_WIFI, GOOD, POOR, SETTLE_SECONDS, Link
from tests.net.hosting import Table


def margin_ms(peer):
    return round(peer.client.outbox.time_sync.margin * 1000)


def missing(table, seat, seconds):
    start = len(table.frames)
    table.run(seconds)
    return sum(frame.inputs[seat] == MISSING for frame in table.frames[start:])


@pytest.mark.parametrize("rate", [0.999, 1.001])
@pytest.mark.parametrize("delay", [0, 0.02, 0.1])
def test_on_a_clean_link_an_input_waits_10_ms_beyond_the_round_trip_at_most(delay, rate):
    table = Table()
    ann = table.enter("Ann", Link(delay), rate=rate)
    table.run(1)
    assert missing(table, 0, SETTLE_SECONDS) == 0
    ann.client.delays_ms.clear()
    assert missing(table, 0, 3) == 0
    assert max(ann.client.delays_ms) <= 2000 * delay + 10


@pytest.mark.parametrize(
    ("link", "least", "most"),
    [(Link(jitter=0.02), 12, 30), (POOR, 60, 60), (BUSY_WIFI, 60, 60), (AWFUL, 60, 60)],
)
def test_each_link_has_its_own_margin(link, least, most):
    table = Table()
    ann, bob = table.enter("Ann", link), table.enter("Bob")
    table.run(SETTLE_SECONDS + 4)
    assert least <= margin_ms(ann) <= most
    assert margin_ms(bob) == 8


def test_one_lost_packet_widens_the_margin_at_once_and_it_narrows_after_twenty_seconds():
    table = Table()
    ann = table.enter("Ann")
    table.run(SETTLE_SECONDS)
    ann.cut_off = True
    table.run(0.05)
    ann.cut_off = False
    table.run(0.2)
    assert margin_ms(ann) == 60
    table.run(19)
    assert margin_ms(ann) == 60
    assert missing(table, 0, 2) == 0
    assert 8 < margin_ms(ann) < 60
    assert missing(table, 0, 2) == 0
    assert margin_ms(ann) == 8


@pytest.mark.parametrize("link", [POOR, BUSY_WIFI])
def test_no_tap_is_lost_as_a_link_turns_bad_and_mends(link):
    script, pressed = cycle(held for way in DIRECTIONS for held in (way, IDLE, IDLE)), []

    def keys():
        pressed.append(next(script) if 1 < table.now < 40 else IDLE)
        return pressed[-1]

    table = Table()
    ann = table.enter("Ann", keys=keys)
    for ann.link, seconds in (GOOD, SETTLE_SECONDS), (link, 7), (GOOD, 26):
        table.run(seconds)
    played = [frame.inputs[0] for frame in table.frames if frame.inputs[0] != MISSING]
    assert [held for held, _ in groupby(played) if held] == [held for held in pressed if held]
    assert margin_ms(ann) == 8


@pytest.mark.parametrize(
    ("players", "watchers", "delay"),
    [([], [POOR], 0), ([GOOD], [], 0), ([POOR], [GOOD], 1), ([POOR, GOOD], [], 0)],
)
def test_the_hosts_player_waits_a_tick_only_if_every_guest_who_plays_does(players, watchers, delay):
    table = Table()
    inputs = LocalInputs(lambda: ACTION if table.series.tick % 10 == 0 else IDLE)
    table.party.hear(Machine(inputs), 0, Introduction("Host"))
    for link in players + watchers:
        table.enter("", link, watching=link in watchers)
    table.run(SETTLE_SECONDS)
    played = [tick for tick, frame in enumerate(table.frames) if frame.inputs[0] == ACTION]
    assert played[-1] % 10 == delay
    assert inputs.lag(table.series.tick) == 1 + delay


@pytest.mark.parametrize("seats", [1, 8])
def test_fields_that_share_a_byte_come_back_whole(seats):
    for request, unplayed, margin in (0, 0, 8), (7, 0, 60), (0, wire.UNKNOWN, 8), (7, 6, 60):
        sent = wire.Frames(b"GB", 1, 2, 3, 4, unplayed, 5, [Frame(bytes(seats))], request, margin)
        assert wire.decode(wire.encode(sent)) == sent


def test_inputs_that_all_miss_their_tick_by_as_much_widen_the_margin():
    margin = Margin()
    for _ in range(200):
        margin.note(0.001)
    assert margin.seconds == 0.008
    margin.note(-0.001)
    assert margin.seconds > 0.009
