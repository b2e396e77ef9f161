"""Silence, sleep, moves and damage: each hurts only the one who has it, and not for long."""

import pytest

from game.party.guest import JoinRequest
from game.sim.frame import MISSING, PickCharacter
from game.sim.series import Left
from harness.bad_link import AWFUL, POOR, Link, busy_keys, soak
from tests.net.hosting import Table


def is_playing(table, seat):
    """Whether nearly all of a seat's inputs arrived in time in the last second."""
    return sum(frame.inputs[seat] == MISSING for frame in table.frames[-20:]) <= 2


@pytest.mark.parametrize("mode", ["arrows", "paint"])
@pytest.mark.parametrize("moves", [False, True])
@pytest.mark.parametrize("seconds", [1, 4, 14])
def test_a_silent_player_is_marked_and_takes_the_seat_back(mode, moves, seconds):
    table = Table(mode)
    ann, bob = table.pair(POOR, keys=busy_keys(1))
    ann.cut_off = True
    table.run(seconds)
    assert bob.client.series.seats[0].silent > (seconds - 0.5) * 20
    assert table.in_step(bob)
    assert is_playing(table, 1)
    ann.cut_off = False
    if moves:
        ann.address = table.fresh_address()
    assert table.run(1, lambda: table.in_step(ann) and not table.series.seats[0].silent)
    table.run(1.5)
    assert is_playing(table, 0)
    assert (ann.seat, ann.client.reconnects, ann.client.desyncs) == (0, 1, 0)
    assert not any(isinstance(event, Left) for event in table.events)


def test_a_new_address_in_mid_play_costs_under_half_a_second():
    table = Table()
    ann, _ = table.pair(Link(delay=0.05))
    ann.address, start = table.fresh_address(), len(table.frames)
    table.run(2)
    assert sum(frame.inputs[0] == MISSING for frame in table.frames[start:]) < 10
    assert table.in_step(ann)
    assert ann.client.reconnects == 1


def test_inputs_that_waited_out_a_silence_do_not_set_the_clock():
    table = Table()
    ann, _ = table.pair()
    ann.cut_off = True
    table.run(4)
    news = []
    table.tap = lambda data, peer, for_host: peer is ann and news.append((data, for_host))
    table.run(0.1)
    early_frames = [data for data, for_host in news if not for_host][-1]
    for data in [data for data, for_host in news if for_host]:
        table.host.receive(data, ann.address, table.now)
    table.run(0.05)
    late_frames = [data for data, for_host in news if not for_host][-1]
    for data in early_frames, late_frames:
        ann.client.receive(data, ann.clock(table.now))
    ann.cut_off = False
    table.run(1.5)
    assert is_playing(table, 0)


def test_after_fifteen_seconds_the_seat_is_freed_and_the_other_wins_paint():
    table = Table("paint")
    ann, bob = table.pair()
    bob.client.outbox.order(PickCharacter(1, "knight"))
    table.run(0.3)
    ann.cut_off = True
    table.run(14.8)
    assert (table.names(), ann.client.ending) == (["Ann", "Bob"], None)
    table.run(0.4)
    assert (table.names(), ann.client.ending) == (["Bob"], "lost")
    assert bob.client.series.match.result.winner == 1


@pytest.mark.parametrize(("seconds", "rounds"), [(10, 1), (60, 2)])
def test_a_client_that_slept_plays_on_and_is_a_newcomer_if_it_must(seconds, rounds):
    table = Table()
    ann, bob = table.pair()
    ann.asleep = True
    table.run(seconds)
    ann.asleep = False
    table.run(4)
    assert (table.names(), table.series.rounds) == (["Ann", "Bob"], rounds)
    assert table.in_step(ann, bob)
    assert is_playing(table, 0)


def test_a_host_that_quits_is_known_at_once():
    table = Table()
    peers = [*table.pair(), table.enter(watching=True)]
    table.from_host(table.party_host.close())
    table.run(0.02)
    assert [peer.client.ending for peer in peers] == ["closed"] * 3


def test_a_host_that_vanishes_is_waited_for_fifteen_seconds():
    table = Table()
    ann, _ = table.pair()
    table.host_asleep = True
    table.run(14.8)
    assert ann.client.is_quiet(ann.clock(table.now))
    assert ann.client.ending is None
    table.run(0.4)
    assert ann.client.ending == "lost"


def test_no_host_is_known_within_three_seconds_and_then_the_client_rests():
    table = Table()
    table.host_asleep = True
    peer = table.join(JoinRequest())
    table.run(3)
    assert peer.client.ending == "no_answer"
    assert peer.client.update(now := peer.clock(table.now)) == []
    assert peer.client.due > now


@pytest.mark.parametrize("seconds", [0.3, 2, 12])
def test_a_host_that_slept_goes_on_from_now(seconds):
    table = Table()
    peers = table.pair(POOR)
    table.host_asleep, tick = True, table.series.tick
    table.run(seconds)
    table.host_asleep = False
    table.run(2.01)
    assert table.series.tick - tick == 41
    assert table.in_step(*peers)
    assert is_playing(table, 0)


def test_a_sleep_of_the_host_is_not_held_against_its_players():
    table = Table()
    for peer in table.pair():
        peer.asleep = True
    table.host_asleep = True
    table.run(3600)
    table.host_asleep = False
    table.run(1)
    assert table.names() == ["Ann", "Bob"]


@pytest.mark.parametrize(("mode", "ending"), [("arrows", None), ("paint", "other_game")])
def test_a_host_that_starts_again_is_joined_if_its_game_is_the_same(mode, ending):
    table = Table()
    ann, _ = table.pair()
    table.serve(Table(mode).party)
    table.run(2)
    assert (ann.client.ending, ann.client.series.rules.mode) == (ending, "arrows")
    assert len(table.host.series.seated()) == (0 if ending else 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_corrupted_client_notices_in_five_ticks_and_is_repaired_in_a_second(seed):
    table = Table(seed=seed)
    ann, bob = table.pair(POOR, keys=busy_keys(seed))
    ann.client.series.match.fighters[1].kills += 7
    start = table.now
    assert table.run(0.25, lambda: ann.client.desyncs)
    assert table.run(start + 1 - table.now, lambda: table.in_step(ann))
    table.run(2)
    assert (ann.client.desyncs, bob.client.desyncs, table.host.repairs) == (1, 0, 1)
    assert is_playing(table, 0)


@pytest.mark.parametrize("error", [-10, 1000])
def test_a_corrupted_count_of_ticks_is_repaired_too(error):
    table = Table()
    ann, _ = table.pair()
    ann.client.series.tick += error
    assert table.run(0.25, lambda: ann.client.desyncs)
    table.run(0.75)
    assert table.in_step(ann)


@pytest.mark.parametrize(
    ("mode", "more"), [("arrows", {}), ("arrows", {"crate_percent": 40}), ("paint", {})]
)
def test_the_largest_arena_is_joined_at_a_loss_of_one_in_four(mode, more):
    table = Table(mode, arena={"width": 200, "height": 200, "obstacle_percent": 30, **more})
    ann = table.enter("Ann")
    bob = table.join(JoinRequest("Bob"), AWFUL)
    assert table.run(3, lambda: table.in_step(bob))
    assert table.in_step(ann)
    assert ann.client.reconnects == table.host.repairs == 0


@pytest.mark.parametrize("seed", range(2))
def test_a_short_soak_has_no_desync(seed):
    assert soak(2000, seed) == (2000, 0)
