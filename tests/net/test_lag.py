"""The host works out each seat's lag, bounds it, and sends it in the frames."""

import pytest
from msgspec.structs import replace

from game.net.lockstep import Connection, wire
from game.session.prediction import Predictor
from game.sim.arrows.events import Hit, Shot
from game.sim.frame import ACTION, IDLE, SetLag
from game.sim.grid import DOWN, RIGHT, UP
from harness.bad_link import AWFUL, Link, busy_keys
from tests.net.hosting import STRANGER, Table
from tests.sim.staging import OPEN


def lag_orders(table):
    return [one for frame in table.frames for one in frame.orders if isinstance(one, SetLag)]


@pytest.mark.parametrize(("delay", "lag"), [(0, 1), (0.02, 1), (0.05, 3), (0.1, 5), (0.2, 6)])
def test_a_seats_lag_follows_its_round_trip_up_to_the_key_and_bots_have_none(delay, lag):
    table = Table(bots=1)
    ann = table.enter("Ann", Link(delay), keys=lambda: ACTION)
    table.run(9)
    settled = len(lag_orders(table))
    table.run(4)
    assert [one for one in table.series.match.lags if one] == [lag]
    assert table.series.match.lag_of(ann.seat) == lag
    assert len(lag_orders(table)) == settled


@pytest.mark.parametrize("case", ["off", "paint", "closed"])
def test_no_lag_is_sent_where_it_has_no_use(case):
    off = {"players": {"lag_compensation_seconds": 0}} if case == "off" else {}
    table = Table("paint" if case == "paint" else "arrows", **off)
    table.party.rounds.set_open(case != "closed")
    table.pair(Link(0.05), keys=busy_keys(1))
    assert not lag_orders(table)


def test_a_client_cannot_order_its_own_lag():
    table = Table()
    ann, _ = table.pair()
    ann.client.outbox.order(SetLag(0, 10))
    table.run(1)
    assert not ann.client.outbox.orders
    assert SetLag(0, 10) not in lag_orders(table)


@pytest.mark.parametrize(
    ("next_tick", "margin", "lag"), [(0, 0.06, 5), (0, 0.008, 4), (97, 0.06, 4), (500, 0.06, 1)]
)
def test_a_claim_is_bounded_by_the_measured_round_trip_and_the_margin(next_tick, margin, lag):
    guest = Connection(b"stranger", STRANGER, 0)
    guest.margin.seconds = margin
    guest.snapshot.start([], (0,), 0)
    guest.hear_post(wire.Post(guest.token, 0, b"", 0, wire.clock_of(1)), 1.1)
    message = wire.Inputs(guest.token, 0, 0, 100, bytes([ACTION]), 0, ())
    guest.hear_inputs(replace(message, next_tick=next_tick), 100, 0)
    assert (guest.take_input(100), guest.lag(100)) == (ACTION, lag)


@pytest.mark.parametrize("delay", [0, 0.05, 0.1])
@pytest.mark.parametrize("jitter", [0, 0.015])
def test_an_arrow_at_a_runner_hits_and_ends_as_it_did_on_screen(delay, jitter):
    table = Table(arena={"map": OPEN}, players={"lives": 99, "max_lives": 99})
    predictor, shown = Predictor(), []
    running = iter(([DOWN] * 16 + [UP] * 16) * 20)
    armed = False

    def aim():
        series = ann.client.series
        if not armed or series.match.fighters[1].at != (5, 2):
            return IDLE
        # The last tick in which the runner is seen on that cell.
        return ACTION if series.match.fighters[1].next_step == series.match.tick else IDLE

    def look():
        moves = predictor.look_ahead(ann.client.series, (0,), ann.client.outbox.unplayed)[1]
        shown.extend(moves)

    def on_tick(series, frame, events):
        predictor.confirm(series.tick, frame, events)

    ann = table.enter("Ann", Link(delay, jitter=jitter), keys=aim, on_tick=on_tick)
    table.enter("Bob", keys=lambda: next(running) if armed else IDLE)
    table.run(3)
    shooter, runner = table.series.match.fighters[:2]
    shooter.at, shooter.facing, runner.at = (0, 2), RIGHT, (5, 0)
    table.host.load(table.series, table.host.epoch, table.party_host._seats())
    table.run(2)
    armed = True
    table.run(10, look)
    armed = False
    table.run(1, look)
    shots = [one for one in table.events if isinstance(one, Shot)]
    assert len(shots) >= 4
    assert shown == shots == [Shot(0, (0, 2), RIGHT, (5, 2))] * len(shots)
    assert sum(isinstance(one, Hit) for one in table.events) == len(shots)


def test_clients_stay_in_step_while_lags_change():
    table = Table(players={"lag_compensation_seconds": 0.5})
    peers = table.pair(AWFUL, keys=busy_keys(1))
    table.run(20)
    assert len({order.lag for order in lag_orders(table)}) > 2
    assert [peer.client.desyncs for peer in peers] == [0, 0]
