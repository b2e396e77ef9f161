"""Who gets in, where they sit, and what their orders do."""

import pytest

from game.net.lockstep import Client, wire
from game.net.lockstep import client as client_module
from game.party.guest import JoinRequest
from game.sim.frame import Join, Leave, Look, NewRound, PickCharacter, PickSpawn, Ready, Undo
from game.sim.paint.board import Phase
from harness.bad_link import AWFUL, POOR, busy_keys
from tests.net.hosting import STRANGER, Table, hello

BOTH_GAMES = pytest.mark.parametrize("mode", ["arrows", "paint"])


def give(peer, *orders):
    for order in orders:
        peer.client.outbox.order(order)


def play_paint_to_its_end(table, ann, bob):
    for peer in ann, bob:
        give(peer, PickCharacter(0, "knight"), PickCharacter(0, "archer"))
    assert table.run(5, lambda: table.series.match.phase is Phase.SPAWNS)
    give(ann, PickSpawn(0, (0, 0)), PickSpawn(0, (0, 2)))
    give(bob, PickSpawn(0, (6, 2)), PickSpawn(0, (6, 4)))
    assert table.run(15, lambda: table.series.match.result)
    table.run(1)


@BOTH_GAMES
def test_play_starts_with_the_second_player_and_stops_without_one(mode):
    table = Table(mode)
    ann = table.enter("Ann")
    table.run(1)
    assert ann.client.series.waiting
    assert ann.client.series.tick > 15
    bob = table.enter("Bob")
    table.run(1)
    assert (ann.seat, bob.seat) == (0, 1)
    assert not ann.client.series.waiting
    table.leave(bob)
    assert ann.client.series.waiting
    cat = table.enter("Cat")
    table.run(1)
    assert (table.series.rounds, table.series.match.result) == (2, None)
    assert table.in_step(ann, cat)


def test_six_more_enter_a_running_match_of_arrows():
    table = Table()
    peers = [table.enter(keys=busy_keys(number)) for number in range(8)]
    table.run(2)
    assert table.names() == [f"Player {number}" for number in range(1, 9)]
    assert all(table.series.match.fighters)
    assert table.series.rounds == 1
    assert table.in_step(*peers)


def test_a_bot_counts_as_a_second_player():
    table = Table(bots=1)
    assert not table.enter().client.series.waiting


def test_the_newest_bot_gives_up_its_seat_and_takes_it_back():
    table = Table(bots=7)
    table.run(0.1)
    peers = [table.enter() for _ in range(3)]
    table.run(0.3)
    assert [peer.seat for peer in peers] == [7, 6, 5]
    table.leave(peers.pop(1))
    assert [number for number, seat in table.series.seated() if not seat.bot] == [5, 7]
    assert len(table.names()) == 8
    assert table.in_step(*peers)


@pytest.mark.parametrize(("mode", "seats"), [("arrows", 8), ("paint", 2)])
def test_a_crowd_fills_the_seats_and_eight_more_may_watch(mode, seats):
    table = Table(mode)
    crowd = [table.join(JoinRequest("🏹" * 16)) for _ in range(seats + 1)]
    table.run(1)
    assert [peer.client.ending for peer in crowd] == [None] * seats + ["full"]
    watchers = [table.enter(watching=True) for _ in range(8)]
    assert table.enter(watching=True).client.ending == "crowded"
    assert {peer.seat for peer in watchers} == {None}
    assert table.in_step(*crowd[:seats], *watchers)


def test_a_watcher_takes_no_part():
    table = Table("paint")
    table.enter("Ann")
    give(table.enter(watching=True, keys=busy_keys(1)), PickCharacter(0, "knight"))
    table.run(1)
    orders = [order for frame in table.frames for order in frame.orders]
    assert orders == [Join(0, "Ann", look=Look(0))]


@pytest.mark.parametrize("seed", range(3))
def test_orders_apply_once_and_in_order_over_an_awful_link(seed):
    table = Table("paint", seed)
    _, bob = table.pair(AWFUL)
    # More than 256 of them, since their count crosses the wire in one byte.
    picks = [order for _ in range(5) for order in (PickCharacter(1, "knight"), Undo(1))]
    for _ in range(27):
        give(bob, *picks)
        assert table.run(10, lambda: not bob.client.outbox.orders)
    assert [order for frame in table.frames for order in frame.orders][1:] == picks * 27


@pytest.mark.parametrize(("change", "phase"), [(False, Phase.SPAWNS), (True, Phase.CHARACTERS)])
def test_the_next_match_of_paint_starts_when_both_ask(change, phase):
    table = Table("paint", round={"time_limit_seconds": 2})
    ann, bob = table.pair(POOR)
    play_paint_to_its_end(table, ann, bob)
    assert ann.client.series.match.result == bob.client.series.match.result is not None
    give(ann, Ready(0))
    table.run(2)
    assert table.series.rounds == 1
    give(bob, Ready(1, change))
    table.run(1)
    assert (bob.client.series.rounds, bob.client.series.match.phase) == (2, phase)
    assert table.in_step(ann, bob)


def test_whoever_quits_paint_loses_at_once():
    table = Table("paint")
    ann, bob = table.pair()
    bob.client.outbox.order(PickCharacter(1, "knight"))
    table.run(0.3)
    table.leave(ann)
    result = bob.client.series.match.result
    assert (result.winner, result.ending) == (1, "forfeit")


def test_a_guest_cannot_start_a_new_round():
    table = Table()
    _, bob = table.pair()
    give(bob, NewRound(0))
    table.run(1)
    assert (table.series.rounds, len(bob.client.outbox.orders)) == (1, 0)


def test_nobody_gives_orders_for_another_seat():
    table = Table("paint")
    _, bob = table.pair()
    give(bob, Leave(0), Join(0, "Eve"), PickCharacter(0, "knight"))
    table.run(1)
    assert table.names() == ["Ann", "Bob"]
    assert [team.picks for team in table.series.match.teams] == [[], ["knight"]]


def test_a_client_for_the_other_game_is_told_so():
    assert Table("paint").enter(mode="arrows").client.ending == "other_game"


def test_a_client_with_other_rules_is_told_so(monkeypatch):
    monkeypatch.setattr(client_module, "RULES_VERSION", 999)
    assert Table().enter().client.ending == "rules"


def test_another_protocol_is_told_apart_on_both_sides():
    host = Table().host
    greeting = b"GB\xff" + wire.encode(hello())[3:]
    assert host.receive(greeting, STRANGER, 0) == [(wire.PREFIX, STRANGER)]
    assert host.receive(b"GB\xff", STRANGER, 0) == []
    client = Client(b"", 0)
    client.receive(b"GB\xff", 0)
    assert client.ending == "protocol"
