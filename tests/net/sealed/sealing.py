"""The in-memory table, with the sealed layer under its host and each of its clients."""

from game.net.client import Client, JoinRequest
from game.net.sealed.client import SealedClient
from game.net.sealed.host import SealedHost
from tests.net.hosting import Table


class Sealing:
    def __init__(self, host):
        self.inner, self.layer = host, SealedHost(host, host.gate)

    @property
    def due(self):
        return self.inner.due

    def receive(self, data, address, now):
        return self.layer.seal(self.layer.receive(data, address, now), now)

    def update(self, now):
        return self.layer.seal(self.inner.update(now), now)


class SealingClient(Client):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.layer, self._is_inside = SealedClient(self.give_up_password()), False

    def update(self, now):
        return self.layer.seal(super().update(now), now)

    def receive(self, data, now):
        if self._is_inside:
            return super().receive(data, now)
        self._is_inside = True
        answers = self.layer.receive(data, [self], now)
        self._is_inside = False
        return answers


class SealedTable(Table):
    client_type = SealingClient

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.host = Sealing(self.host)
        self.capture = []
        self.tap = lambda data, peer, for_host: self.capture.append((data, peer, for_host))

    def enter_invited(self, secret):
        peer = self.join(JoinRequest("Invited"))
        peer.client.layer = SealedClient(invite_secret=secret)
        assert self.run(5, lambda: peer.client.series or peer.client.ending)
        return peer
