"""The in-memory table, with the sealed layer under its host and each of its clients."""

from functools import cached_property

from game.net.sealed.client import SealedClient
from game.net.sealed.host import SealedHost
from game.party.guest import JoinRequest
from harness.bad_link import Peer
from tests.net.hosting import Table


class SealedPeer(Peer):
    @cached_property
    def layer(self):
        return SealedClient(self.request.password)

    def update(self, now):
        return self.layer.seal(super().update(now), self.clock(now))

    def receive(self, data, now):
        answers = self.layer.receive(data, self.client, self.clock(now))
        self.guest.read()
        return answers


class SealedTable(Table):
    peer_type = SealedPeer

    def __init__(self, *arguments, password="", **options):
        super().__init__(*arguments, **options)
        self.layer.password, self.party.is_locked = password, bool(password)
        self.capture = []
        self.tap = lambda data, peer, for_host: self.capture.append((data, peer, for_host))

    def serve(self, party):
        super().serve(party)
        self.layer = SealedHost(self.host, self.party_host.describe)

    def host_receive(self, data, address):
        return self.layer.seal(self.layer.receive(data, address, self.now), self.now)

    def host_update(self):
        return self.layer.seal(super().host_update(), self.now)

    def enter_invited(self, secret):
        peer = self.join(JoinRequest("Invited"))
        peer.layer = SealedClient(invite_secret=secret)
        assert self.run(5, lambda: peer.client.series or peer.client.ending)
        return peer
