"""Code that was written against the network and the sessions of 0.1.0 still plays."""

import time
from contextlib import closing

import pytest
from game.net.client import Client, Visitor
from game.net.host import Host
from game.session.online import OnlineSession
from game.session.stations import Caller, HomePlayer, Server, run

from game.net.udp import Port
from game.sim.arrows.rules import ArrowsRules
from game.sim.frame import NewRound
from game.sim.series import Series
from game.sim.snapshot import checksum
from tests.session.test_online import wait_for


def exchange(host, clients, seconds):
    for step in range(seconds * 100):
        now = step / 100
        mail = host.update(now)
        for number, client in enumerate(clients):
            for data in client.update(now):
                mail += host.receive(data, ("machine", number), now)
        while mail:
            data, address = mail.pop(0)
            for answer in clients[address[1]].receive(data, now):
                mail += host.receive(answer, address, now)


def test_a_host_with_no_party_seats_its_guests_and_keeps_them_in_step():
    host = Host(Series.new(ArrowsRules(), 1, online=True), 0)
    clients = [Client(Visitor(name), 0) for name in ("Ann", "Bo")]
    exchange(host, clients, 2)
    assert [seat.name for _, seat in host.series.seated()] == ["Ann", "Bo"]
    assert [client.seat for client in clients] == [0, 1]
    assert {checksum(client.series) for client in clients} == {checksum(host.series)}


@pytest.mark.parametrize(("password", "ending"), [("fox", None), ("hen", "password")])
def test_such_a_host_checks_its_own_password(password, ending):
    host = Host(Series.new(ArrowsRules(), 1, online=True), 0, password="fox")
    exchange(host, [client := Client(Visitor("Ann", password), 0)], 1)
    assert (client.ending, len(host.guests)) == (ending, int(not ending))


def test_a_server_has_its_owner_as_a_client_and_a_caller_as_another():
    now = time.perf_counter()
    owner, guest, port = Client(Visitor("Ann"), now), Client(Visitor("Bo"), now), Port(0)
    server = Server(ArrowsRules(), port, owner=owner.token)
    assert not server.for_home
    stations = [server, HomePlayer(owner, server), Caller(guest, port.places()[0])]

    def is_seated_or_late():
        return None not in (owner.seat, guest.seat) or time.perf_counter() > now + 10

    run(stations, is_seated_or_late)
    assert (owner.seat, guest.seat) == (0, 1)


def test_one_session_type_hosts_and_joins_and_the_host_orders_a_new_round():
    with closing(OnlineSession.hosting(ArrowsRules(), Port(0), Visitor("Ann"), int)) as host:
        with closing(OnlineSession.joining(host.places[0], Visitor("Bo"), int)) as guest:
            wait_for(guest, lambda: guest.ready and guest.series.rounds == 1)
            host.order(NewRound(0))
            wait_for(guest, lambda: guest.series.rounds == 2)
        assert isinstance(guest, OnlineSession)
        assert (bool(host.server), guest.server) == (True, None)
